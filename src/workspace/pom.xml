<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <!-- The libraries and their versions. -->
  <parent>
    <groupId>descent</groupId>
    <artifactId>descent-checks</artifactId>
    <version>0.1.0</version>
    <relativePath>src/build/checks/pom.xml</relativePath>
  </parent>

  <artifactId>descent-exercises</artifactId>
  <name>Descent (exercises)</name>

  <build>
    <sourceDirectory>exercises</sourceDirectory>
  </build>

  <profiles>
    <!-- There is only one tree here, but the checkout's -Pexercises should work too. -->
    <profile>
      <id>exercises</id>
    </profile>
  </profiles>
</project>
