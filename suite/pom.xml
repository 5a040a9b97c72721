<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>2.0.0</version>
  </parent>
  <artifactId>suite</artifactId>
  <description>Sets of tests on disk, in our own layout and in online judges'</description>

  <dependencies>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>support</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>board</artifactId>
      <version>${project.version}</version>
    </dependency>
  <dependency>
      <groupId>org.yaml</groupId>
      <artifactId>snakeyaml</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.code.gson</groupId>
      <artifactId>gson</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jsoup</groupId>
      <artifactId>jsoup</artifactId>
    </dependency>
  </dependencies>
</project>
