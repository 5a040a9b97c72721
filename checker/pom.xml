<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>checker</artifactId>
  <description>From source to verdict</description>

  <dependencies>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>suite</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
