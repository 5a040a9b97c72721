<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>queens</groupId>
    <artifactId>queens-parent</artifactId>
    <version>1.0.0</version>
  </parent>
  <artifactId>cli</artifactId>
  <description>Commands and terminal output</description>

  <dependencies>
    <dependency>
      <groupId>queens</groupId>
      <artifactId>workbench</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
