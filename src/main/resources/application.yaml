spring:
  application.name: backtrack
  main.banner-mode: "off"
  # Bodies are read by their content, so nothing may parse them by their type first.
  servlet.multipart.enabled: false
  mvc.formcontent.filter.enabled: false
  jackson.default-property-inclusion: non_null
  web:
    # Error messages are in English, whatever Accept-Language says.
    locale: en
    locale-resolver: fixed
    # The page's modules must all come from one release, so a browser asks before it reuses any.
    resources.cache.cachecontrol.no-cache: true
  lifecycle.timeout-per-shutdown-phase: 20s

server:
  compression:
    enabled: true
    mime-types: application/json, application/x-ndjson, text/plain, text/csv, image/svg+xml, text/html, text/css,
      text/javascript
  # Takes effect only where forwarded headers are turned on.
  request.header.forwarded.use-prefix: true
  tomcat:
    # How long one read or write may stall.
    connection-timeout: 10s
    keep-alive-timeout: 75s
    max-keep-alive-requests: -1
    # Long requests, transfers and refused uploads each hold a thread, and must leave some for short requests.
    threads.max: 400
    relaxed-query-chars: ["[", "]", "{", "}", "|", "^", "<", ">", "\"", "`", "\\"]

management:
  endpoints.web:
    exposure.include: health, prometheus
    discovery.enabled: false
  endpoint.health.probes.enabled: true

springdoc:
  api-docs.enabled: true
  swagger-ui:
    enabled: true
    try-it-out-enabled: true
    display-request-duration: true
    disable-swagger-default-url: true
