<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!--
    mvn test -Pexercises -Dtest=AdamTest    checks your own exercises/
    mvn verify                              tests the solutions/, the checks and the tool

    The libraries are in src/build/checks/pom.xml, and the rest of the build in this parent.
  -->
  <parent>
    <groupId>descent</groupId>
    <artifactId>descent-tool</artifactId>
    <version>0.1.0</version>
    <relativePath>src/build/tool/pom.xml</relativePath>
  </parent>

  <artifactId>descent</artifactId>
  <name>Descent (${tree})</name>
  <description>A test-driven course in gradient-based optimization.</description>

  <build>
    <!-- The tree under test: solutions, unless a profile below says exercises. -->
    <sourceDirectory>${tree}</sourceDirectory>
    <!-- One directory a tree, so that no stale class can pass for a student's. -->
    <directory>${build.dir}</directory>
  </build>

  <profiles>
    <!-- A profile has one trigger, so the ways to the student's tree each need their own. -->
    <profile>
      <id>exercises</id>
      <activation>
        <file>
          <missing>solutions</missing>
        </file>
      </activation>
      <properties>
        <tree>exercises</tree>
        <tool.tests>src/checks/java</tool.tests>
        <checks.only>true</checks.only>
      </properties>
    </profile>
    <!-- An IDE is not shown the code in src/course, whose folders are not its packages. -->
    <profile>
      <id>intellij-import</id>
      <activation>
        <property>
          <name>idea.maven.embedder.version</name>
        </property>
      </activation>
      <properties>
        <tree>exercises</tree>
        <tool.tests>src/checks/java</tool.tests>
        <course.code>src/checks/java</course.code>
        <checks.only>true</checks.only>
      </properties>
    </profile>
    <profile>
      <id>eclipse-and-vscode-import</id>
      <activation>
        <property>
          <name>m2e.version</name>
        </property>
      </activation>
      <properties>
        <tree>exercises</tree>
        <tool.tests>src/checks/java</tool.tests>
        <course.code>src/checks/java</course.code>
        <checks.only>true</checks.only>
      </properties>
    </profile>

    <!-- The launchers' build compiles neither tree, but only stubs that it derives. -->
    <profile>
      <id>launcher</id>
      <properties>
        <tree>src/main/java</tree>
        <build.dir>target/kata/build</build.dir>
        <jar.file>${build.dir}/descent.jar</jar.file>
        <tool.tests>${build.dir}/stubs</tool.tests>
        <skipTests>true</skipTests>
        <jacoco.skip>true</jacoco.skip>
      </properties>
    </profile>
  </profiles>
</project>
