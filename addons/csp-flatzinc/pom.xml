<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 http://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.csp</groupId>
    <artifactId>csp-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>csp-flatzinc</artifactId>
  <description>Solves FlatZinc files, as a back end of MiniZinc.</description>

  <dependencies>
    <dependency>
      <groupId>dev.csp</groupId>
      <artifactId>csp-engine</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
    </dependency>
  </dependencies>

  <properties>
    <minizinc.executable>../../fzn-csp</minizinc.executable>
  </properties>

  <build>
    <plugins>
      <!-- Writes target/minizinc: the solver configuration, and the library beside it. -->
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <executions>
          <execution>
            <id>minizinc</id>
            <phase>process-resources</phase>
            <goals>
              <goal>copy-resources</goal>
            </goals>
            <configuration>
              <outputDirectory>${project.build.directory}/minizinc</outputDirectory>
              <resources>
                <resource>
                  <directory>src/main/minizinc</directory>
                  <filtering>true</filtering>
                </resource>
              </resources>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
