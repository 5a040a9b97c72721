@echo off
rem Runs the queens jar. JAVA_HOME picks the JDK, and QUEENS_JAVA_OPTS adds options for it.
setlocal
set "QUEENS_JAVA=java"
if defined JAVA_HOME set "QUEENS_JAVA=%JAVA_HOME%\bin\java.exe"
"%QUEENS_JAVA%" -Xlog:disable -XX:+DisplayVMOutputToStderr -XX:+UseSerialGC -XX:MaxRAMPercentage=75 -XX:MinHeapFreeRatio=20 %QUEENS_JAVA_OPTS% -jar "%~dp0..\lib\queens.jar" %*
exit /b %ERRORLEVEL%
