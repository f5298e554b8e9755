<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.plumbline</groupId>
    <artifactId>plumbline</artifactId>
    <version>0.1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>controller-cli</artifactId>
  <name>Plumbline command line</name>
  <description>The arguments and the output of the plumbline command.</description>

  <dependencies>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>controller-operator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>controller-server</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>controller-executor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>crd-generator</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>controller-editor</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.plumbline</groupId>
      <artifactId>test-support</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
