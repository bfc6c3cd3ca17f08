openapi: 3.1.0
info: { title: Starter, version: 1.0.0 }
# The club's calls that this app makes. Each gets types, and the gate checks that the club has it.
paths:
  /user/{id}:
    $ref: "node_modules/guildhall/openapi/shell.yaml#/paths/~1user~1{id}"
