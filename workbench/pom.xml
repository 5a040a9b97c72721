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
</project>
