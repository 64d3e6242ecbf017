<?xml version="1.0" encoding="UTF-8"?>
<assembly xmlns="http://maven.apache.org/ASSEMBLY/2.2.0">
  <id>archive</id>
  <formats>
    <format>tar.gz</format>
    <format>zip</format>
  </formats>

  <dependencySets>
    <dependencySet>
      <includes>
        <include>dev.csp:csp-cli</include>
      </includes>
      <outputFileNameMapping>csp.jar</outputFileNameMapping>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
    </dependencySet>
    <!-- csp.jar's manifest lists these. -->
    <dependencySet>
      <excludes>
        <exclude>dev.csp:csp-cli</exclude>
      </excludes>
      <outputDirectory>lib</outputDirectory>
      <useProjectArtifact>false</useProjectArtifact>
      <fileMode>0644</fileMode>
    </dependencySet>
  </dependencySets>

  <fileSets>
    <fileSet>
      <directory>src/main/bin</directory>
      <excludes>
        <exclude>*.bat</exclude>
      </excludes>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>unix</lineEnding>
      <fileMode>0755</fileMode>
    </fileSet>
    <fileSet>
      <directory>src/main/bin</directory>
      <includes>
        <include>*.bat</include>
      </includes>
      <outputDirectory>bin</outputDirectory>
      <lineEnding>windows</lineEnding>
    </fileSet>
    <fileSet>
      <directory>src/main/jvm</directory>
      <outputDirectory>jvm</outputDirectory>
    </fileSet>
    <fileSet>
      <directory>../addons/csp-flatzinc/src/main/minizinc</directory>
      <outputDirectory>minizinc</outputDirectory>
      <filtered>true</filtered>
    </fileSet>
    <fileSet>
      <directory>..</directory>
      <includes>
        <include>README.md</include>
        <include>CHANGELOG.md</include>
        <include>docs/*.md</include>
        <include>docs/images/*</include>
        <!-- The manual links to these. -->
        <include>examples/src/main/**</include>
        <include>addons/csp-spark/pom.xml</include>
      </includes>
      <outputDirectory>.</outputDirectory>
    </fileSet>
  </fileSets>

  <files>
    <file>
      <source>${project.build.directory}/csp.bash</source>
      <outputDirectory>completion</outputDirectory>
      <lineEnding>unix</lineEnding>
    </file>
  </files>
</assembly>
