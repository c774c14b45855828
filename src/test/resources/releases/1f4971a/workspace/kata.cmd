@echo off
rem Builds the tool when it is stale, and starts it.
setlocal
set "KATA_HOME=%~dp0."
set "JAVA=java"
if defined JAVA_HOME set "JAVA=%JAVA_HOME%\bin\java"
"%JAVA%" --list-modules 2>nul | findstr /r "jdk\.compiler@1[7-9] jdk\.compiler@[2-9][0-9]" >nul || (
  echo No JDK 17 or newer was found. Install one: winget install EclipseAdoptium.Temurin.21.JDK 1>&2
  exit /b 2
)

set "JAR=%KATA_HOME%\tool\descent.jar"
if exist "%JAR%" goto run
set "JAR=%KATA_HOME%\target\kata\build\descent.jar"
if exist "%JAR%" powershell -NoProfile -Command "Set-Location -LiteralPath $env:KATA_HOME; $built = (Get-Item -LiteralPath $env:JAR).LastWriteTime; exit @(Get-ChildItem pom.xml,src -Recurse -File | Where-Object LastWriteTime -gt $built).Count" && goto run
where mvn >nul 2>nul || (
  echo Maven was not found. Install Maven 3.8 or newer, and put its bin folder on the PATH. 1>&2
  exit /b 2
)
echo Building kata. The first time, Maven also downloads its libraries. 1>&2
call mvn -B -q -Plauncher -f "%KATA_HOME%\pom.xml" clean package 1>&2 || exit /b 2

:run
chcp 65001 >nul
"%JAVA%" -XX:+UseSerialGC -Xms48m "-Ddescent.home=%KATA_HOME%" -jar "%JAR%" %*
exit /b %ERRORLEVEL%
