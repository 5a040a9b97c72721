<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>spec</artifactId>
  <description>Validates, draws and shrinks inputs by a statement's own description of them</description>

  <dependencies>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>support</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
