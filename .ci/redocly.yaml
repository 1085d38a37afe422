# What makes docs/openapi.json wrong, as opposed to matters of style.
telemetry: off
rules:
  struct: error
  no-unresolved-refs: error
  no-unused-components: error
  no-enum-type-mismatch: error
  no-invalid-media-type-examples: error
  no-invalid-parameter-examples: error
  no-invalid-schema-examples: error
  no-required-schema-properties-undefined: error
  operation-operationId: error
  operation-operationId-unique: error
  operation-parameters-unique: error
  path-parameters-defined: error
