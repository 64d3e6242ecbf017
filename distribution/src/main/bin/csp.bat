@echo off
rem Runs the csp command. JAVA_HOME chooses the JVM, and JAVA_OPTS holds options for it.
setlocal DisableDelayedExpansion
set "csp_home=%~dp0.."

for %%j in (java.exe) do set "java=%%~$PATH:j"
if not defined JAVA_HOME goto check
set "java=%JAVA_HOME:"=%\bin\java.exe"
:check
if exist "%java%" goto found
echo csp: cannot find java.exe. Install Java 17 or later, or point JAVA_HOME at it.>&2
exit /b 1

:found
rem The JVM refuses two collectors.
set "collector=-XX:+UseSerialGC"
set "given=. %JAVA_OPTS% %JDK_JAVA_OPTIONS% %JAVA_TOOL_OPTIONS% ."
set "given=%given:"=%"
if not "%given:GC =%"=="%given%" if not "%given:-XX:+Use=%"=="%given%" set "collector="

set "queens="
set "count="
set "large="
:next_argument
if "%~1"=="" goto run
if "%~1"=="queens" set "queens=1"
if "%~1"=="--count" set "count=1"
for /l %%n in (13,1,27) do if "%~1"=="%%n" set "large=1"
for /l %%n in (13,1,99) do if "%~x1"==".%%n" set "large=1"
shift
goto next_argument

:run
set "vector="
if "%queens%%count%%large%"=="111" set vector="@%csp_home%\jvm\vector.options"
"%java%" "@%csp_home%\jvm\always.options" %collector% %vector% %JAVA_OPTS% -cp "%csp_home%\csp.jar" dev.csp.cli.Main %*
exit /b %errorlevel%
