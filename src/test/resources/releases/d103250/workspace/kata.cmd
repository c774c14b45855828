@echo off
rem Builds the tool when it is stale, and starts it.
setlocal
set "KATA_HOME=%~dp0."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME:"=%\bin\java.exe"

set "JAR=%KATA_HOME%\tool\descent.jar"
if exist "%JAR%" goto run
set "JAR=%KATA_HOME%\target\kata\build\descent.jar"
if not exist "%JAR%" goto build
powershell -NoProfile -Command "Set-Location -LiteralPath $env:KATA_HOME; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; exit @(Get-ChildItem pom.xml,src -Recurse -File | Where-Object LastWriteTime -gt $built).Count"
if not errorlevel 1 goto run

:build
where mvn >nul 2>nul
if errorlevel 1 goto no_maven
echo Building kata. The first time, Maven also downloads its libraries. 1>&2
call mvn -B -q -Plauncher -f "%KATA_HOME%\pom.xml" clean package 1>&2
if errorlevel 1 exit /b 2

:run
rem Java itself says whether it is there, and new enough to load the tool.
"%JAVA%" --dry-run -jar "%JAR%" >nul 2>nul
if errorlevel 1 goto no_java
"%JAVA%" -XX:+UseSerialGC -Xms48m "-Ddescent.home=%KATA_HOME%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%

:no_java
echo No JDK 17 or newer was found. Install one: winget install EclipseAdoptium.Temurin.21.JDK 1>&2
if defined JAVA_HOME echo If you have one, point JAVA_HOME at it, or remove that variable. 1>&2
exit /b 2

:no_maven
echo Maven was not found. Install Maven 3.8 or newer, and put its bin folder on the PATH. 1>&2
exit /b 2
