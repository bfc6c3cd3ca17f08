openapi: 3.1.0
info:
  title: Guildhall moderation
  version: 1.0.0
  description: Reports of profiles, and what moderators do about them.
paths:
  /user/{id}/reports:
    post:
      operationId: reportProfile
      summary: Report someone's profile to the moderators
      description: A second report replaces the caller's first, while that is open.
      x-access: guild
      x-capability: moderation
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: { $ref: "#/components/schemas/ModerationReason" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /moderation/reports:
    get:
      operationId: listOpenReports
      summary: The people whose open reports wait on the caller, longest wait first
      x-access: staff
      x-capability: moderation
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
      responses:
        "200":
          description: Ten a page. `total` counts people.
          content:
            application/json:
              schema:
                type: object
                required: [cases, total, page, pages]
                properties:
                  cases:
                    type: array
                    items:
                      type: object
                      required: [person, reports]
                      properties:
                        person: { $ref: "#/components/schemas/ModeratedPerson" }
                        reports:
                          type: array
                          items: { $ref: "#/components/schemas/ProfileReport" }
                  total: { type: integer }
                  page: { type: integer }
                  pages: { type: integer }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /moderation/users:
    get:
      operationId: searchPeopleToModerate
      summary: Find people by username, nickname, name or what an app knows them by
      x-access: staff
      x-capability: moderation
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
        - name: search
          in: query
          schema: { type: string, maxLength: 100 }
        - name: suspended
          in: query
          description: Only those who are suspended now.
          schema: { type: boolean, default: false }
      responses:
        "200":
          description: Ten a page, by username.
          content:
            application/json:
              schema:
                type: object
                required: [people, total, page, pages]
                properties:
                  people:
                    type: array
                    items: { $ref: "#/components/schemas/ModeratedPerson" }
                  total: { type: integer }
                  page: { type: integer }
                  pages: { type: integer }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /moderation/users/{id}:
    get:
      operationId: getModerationFile
      summary: What a person has written about themselves, their open reports and their record
      x-access: staff
      x-capability: moderation
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: Reports and record are empty for a person whose reports the caller does not handle.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ModerationFile" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /moderation/users/{id}/suspension:
    parameters:
      - $ref: "common.yaml#/components/parameters/Id"
    post:
      operationId: suspendUser
      summary: Suspend someone of a lower rank, or change their suspension
      x-access: staff
      x-capability: moderation
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [reason]
              properties:
                reason: { $ref: "#/components/schemas/ModerationReason" }
                until:
                  description: Its last day. Without one it lasts until it is lifted.
                  type: [string, "null"]
                  format: date
                  pattern: "^2[0-9]{3}-"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: liftSuspension
      summary: End a suspension. Without one, nothing happens
      x-access: staff
      x-capability: moderation
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /moderation/users/{id}/reset:
    post:
      operationId: resetProfileTexts
      summary: Empty fields of the profile of someone of a lower rank
      x-access: staff
      x-capability: moderation
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [fields, reason]
              properties:
                fields:
                  description: Of `nickname`, `name`, `bio` and those of apps, such as `partner_nickname`.
                  type: array
                  minItems: 1
                  maxItems: 20
                  items: { type: string, maxLength: 50 }
                reason: { $ref: "#/components/schemas/ModerationReason" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /moderation/users/{id}/reports:
    delete:
      operationId: dismissReports
      summary: Close a person's open reports, and do nothing else
      x-access: staff
      x-capability: moderation
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - name: through
          in: query
          description: The newest report that the caller has read. Later ones stay open.
          schema: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  schemas:
    ModerationReason: { type: string, minLength: 1, maxLength: 500 }
    Suspension:
      type: object
      required: [reason, since, until]
      properties:
        reason: { type: string }
        since: { $ref: "common.yaml#/components/schemas/Instant" }
        until: { type: [string, "null"], format: date, description: Its last day. }
    ModeratedPerson:
      type: object
      required: [id, username, nickname, name, avatar, rank, suspension]
      properties:
        id: { type: integer }
        username: { type: string }
        nickname: { type: [string, "null"] }
        name: { type: [string, "null"] }
        avatar: { type: [string, "null"] }
        rank: { type: string, enum: [member, moderator, board, admin] }
        suspension:
          anyOf:
            - $ref: "#/components/schemas/Suspension"
            - type: "null"
    ProfileText:
      type: object
      required: [field, label, text]
      properties:
        field: { type: string }
        label: { type: string }
        text: { type: [string, "null"] }
    ProfileReport:
      type: object
      required: [id, reporter, reason, at, texts]
      properties:
        id: { type: integer }
        reporter: { type: string, description: A username. }
        reason: { type: string }
        at: { $ref: "common.yaml#/components/schemas/Instant" }
        texts:
          description: The profile as it was then.
          type: array
          items: { $ref: "#/components/schemas/ProfileText" }
    ModerationFile:
      type: object
      required: [person, texts, reports, record]
      properties:
        person: { $ref: "#/components/schemas/ModeratedPerson" }
        texts:
          type: array
          items: { $ref: "#/components/schemas/ProfileText" }
        reports:
          type: array
          items: { $ref: "#/components/schemas/ProfileReport" }
        record:
          description: The last 50 measures, newest first.
          type: array
          items:
            type: object
            required: [id, at, by, summary, reason]
            properties:
              id: { type: integer }
              at: { $ref: "common.yaml#/components/schemas/Instant" }
              by: { type: string }
              summary: { type: string }
              reason: { type: [string, "null"] }
