<configuration>
  <appender name="standard-error" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%relative ms %level %logger{0}: %message%n</pattern>
    </encoder>
  </appender>
  <root level="${csp.log:-WARN}">
    <appender-ref ref="standard-error"/>
  </root>
</configuration>
