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
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>build-helper-maven-plugin</artifactId>
        <executions>
          <execution>
            <id>your-own-tests</id>
            <goals>
              <goal>add-test-source</goal>
            </goals>
            <configuration>
              <sources>
                <source>src/test/java</source>
              </sources>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- Whatever you call them. By default, a class named AdamProperties would be passed over. -->
          <includes>
            <include>**/*.java</include>
          </includes>
        </configuration>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- There is only one tree here, but the checkout's -Pexercises should work too. -->
    <profile>
      <id>exercises</id>
    </profile>
  </profiles>
</project>
