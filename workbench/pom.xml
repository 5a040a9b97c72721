<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>workbench</artifactId>
  <description>The jobs that join the other modules</description>

  <dependencies>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>generator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>checker</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>src/main/resources</directory>
      </resource>
      <resource>
        <directory>src/main/filtered</directory>
        <filtering>true</filtering>
      </resource>
      <resource>
        <directory>${queens.root}/testdata</directory>
        <targetPath>queens/workbench/suites</targetPath>
        <excludes>
          <exclude>*/submissions/**</exclude>
        </excludes>
      </resource>
      <resource>
        <directory>${queens.root}/testdata</directory>
        <targetPath>queens/workbench/suites</targetPath>
        <includes>
          <include>*/submissions/accepted/bitmask.cpp</include>
        </includes>
      </resource>
    </resources>
  </build>
</project>
