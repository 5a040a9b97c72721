@echo off
rem Runs queens from a checkout, building the jar first if it is missing or older than the sources.
setlocal
set "QUEENS_COMMAND=%~0"
set "QUEENS_ROOT=%~dp0"
set "QUEENS_JAR=%QUEENS_ROOT%cli\target\queens.jar"
set "QUEENS_JAVA=java"
if defined JAVA_HOME set "QUEENS_JAVA=%JAVA_HOME%\bin\java.exe"

if not exist "%QUEENS_JAR%" goto build
"%QUEENS_JAVA%" -XX:TieredStopAtLevel=1 -cp "%QUEENS_JAR%" queens.cli.Freshness "%QUEENS_ROOT%." "%QUEENS_JAR%"
if not errorlevel 1 goto run

:build
echo queens: building, which takes a minute the first time 1>&2
pushd "%QUEENS_ROOT%"
if not exist cli\target mkdir cli\target
rem From nothing, so that no class or test that has left the sources stays in the jar.
for /d %%m in (*) do if exist "%%m\target\quick" rmdir /s /q "%%m\target\quick"
call mvn --batch-mode --quiet -Dstyle.color=never -Dquick package <nul >cli\target\build.log 2>&1
popd
if exist "%QUEENS_ROOT%cli\target\quick\queens.jar" goto built
type "%QUEENS_ROOT%cli\target\build.log" 1>&2
echo queens: the build failed; it needs Maven (mvn) and a JDK from 17 to 25 1>&2
exit /b 3

:built
move /y "%QUEENS_ROOT%cli\target\quick\queens.jar" "%QUEENS_JAR%" >nul

:run
rem Without "call", which would expand the arguments a second time.
"%QUEENS_ROOT%cli\src\dist\bin\queens.cmd" %*
