openapi: 3.1.0
info:
  title: Guildhall for services
  version: 1.0.0
  description: |
    What a team's service asks of the club, with its remote's token. The calls that go the other
    way, under `/services/{name}/`, are in each service's own description.
paths:
  /remotes/{remote}/topics:
    post:
      operationId: raiseServiceTopic
      summary: Tell open tabs that the live topic `services/{remote}/{topic}` has changed
      x-access: publisher
      x-capability: services
      parameters:
        - $ref: "releases.yaml#/components/parameters/Remote"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [topic]
              properties:
                topic:
                  type: string
                  pattern: "^[a-z0-9][a-z0-9.-]*$"
                  maxLength: 60
                to:
                  description: The users whose tabs hear it. Without it all do, a visitor's too.
                  type: array
                  maxItems: 5000
                  items: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /remotes/{remote}/notifications:
    post:
      operationId: notifyFromService
      summary: Notify members who have the General topic on, in their inbox and by push
      x-access: publisher
      x-capability: services
      parameters:
        - $ref: "releases.yaml#/components/parameters/Remote"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [to, title, message]
              properties:
                to:
                  anyOf:
                    - type: array
                      minItems: 1
                      maxItems: 5000
                      items: { $ref: "common.yaml#/components/schemas/Id" }
                    - { type: string, enum: [everyone] }
                title: { type: string, minLength: 1, maxLength: 100 }
                message: { type: string, minLength: 1, maxLength: 500 }
                url:
                  description: The path on the club's site that a click opens.
                  type: string
                  pattern: "^/([A-Za-z0-9][A-Za-z0-9_.~%/?&=#+-]*)?$"
                  maxLength: 300
                key:
                  description: A second notification with the same key is dropped.
                  type: string
                  minLength: 1
                  maxLength: 100
      responses:
        "200":
          description: Whether it was sent, or dropped as a repeat.
          content:
            application/json:
              schema:
                type: object
                required: [isNew]
                properties:
                  isNew: { type: boolean }
        default: { $ref: "common.yaml#/components/responses/Failure" }
