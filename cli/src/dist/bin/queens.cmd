@echo off
rem Runs the queens jar. JAVA_HOME picks the JDK, and QUEENS_JAVA_OPTS adds options for it.
setlocal
if not defined QUEENS_JAR set "QUEENS_JAR=%~dp0..\lib\queens.jar"
if not defined QUEENS_COMMAND set "QUEENS_COMMAND=%~0"
set "QUEENS_JAVA=java"
if defined JAVA_HOME set "QUEENS_JAVA=%JAVA_HOME%\bin\java.exe"

rem Judging waits on other programs, so it skips the optimising compiler.
set "QUEENS_OPTIONS=-Xlog:disable -XX:+DisplayVMOutputToStderr -XX:-UsePerfData -XX:+UseSerialGC -Xms32m -XX:MaxRAMPercentage=75 -XX:MinHeapFreeRatio=20"
for %%c in (check grade hack doctor) do if "%~1"=="%%c" set "QUEENS_OPTIONS=%QUEENS_OPTIONS% -XX:TieredStopAtLevel=1"

"%QUEENS_JAVA%" %QUEENS_OPTIONS% "-Dqueens.command=%QUEENS_COMMAND%" %QUEENS_JAVA_OPTS% -jar "%QUEENS_JAR%" %*
rem 9009 is the status of a command that was not found.
if not errorlevel 9009 exit /b %ERRORLEVEL%
echo queens: no java was found; install a JDK from 17 to 25, or correct JAVA_HOME 1>&2
exit /b 3
