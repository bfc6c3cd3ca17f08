openapi: 3.1.0
info:
  title: Guildhall common definitions
  version: 1.0.0
  description: |
    Parts that the other descriptions refer to. They use these extensions:

    - `x-access`, on every operation, names who may call it: `visitor` (anyone), `user` (signed
      in), `guild` (in the club's Discord server), `member` (any club role), `captain` (captain or
      board), `moderator` (moderator or board), `staff` (those or an admin), `board`, `admin`, or
      `publisher` (an admin, or a release token as `Authorization: Bearer`).
    - `x-while-suspended` marks a write that a suspended person may still make, such as leaving or
      cancelling. Any other answers them 403 `suspended`.
    - `x-calls-out` marks a call that waits on another service. No page waits for it. A write runs
      outside the transaction that keeps an `Idempotency-Key`, so it must be harmless to repeat.
    - `x-capability` marks an operation, parameter or property as an addition to the core API.
      Clients use it only when the club lists that capability.
paths: {}
components:
  parameters:
    Id:
      name: id
      in: path
      required: true
      schema: { $ref: "#/components/schemas/Id" }
    Page:
      name: page
      in: query
      schema: { type: integer, minimum: 1, maximum: 100000, default: 1 }
    IdempotencyKey:
      name: Idempotency-Key
      in: header
      x-capability: idempotency
      description: A repeat with the same key within a day gets the first answer and does nothing.
      schema: { type: string, minLength: 1, maxLength: 200 }
  responses:
    Failure:
      description: |
        400 bad input, 401 signed out, 403 not allowed, 404 unknown, 409 a club rule or a race,
        413 too large, 429 too fast, 502 Discord failed, 503 the database is away.
      content:
        application/json:
          schema: { $ref: "#/components/schemas/Failure" }
    Success:
      description: Done.
      content:
        application/json:
          schema:
            type: object
            required: [success]
            properties:
              success: { type: boolean }
  schemas:
    Id: { type: integer, minimum: 1, maximum: 2147483647 }
    Day:
      description: A calendar date in the club's time zone.
      type: string
      format: date
      pattern: "^2[0-9]{3}-"
    Instant: { type: string, format: date-time }
    PictureFile:
      description: >-
        A PNG, JPEG, WebP, GIF, AVIF or SVG file in base64, of up to 10 MB and 60 megapixels. Its
        operation needs `x-body-limit: 14000000`.
      type: string
      minLength: 1
      maxLength: 14000000
    Look:
      description: How a notification topic or an audit area is shown.
      type: object
      required: [icon, tone]
      properties:
        icon: { type: string, description: A name from the Lucide set. }
        tone: { type: string, enum: [neutral, primary, accent, success, warning, danger, info] }
    Expected:
      x-capability: safe-writes
      description: |
        What the editor saw in each field that they change, in the body's own shape. If another
        value has been saved there since, the answer is 409 `edit_conflict`. A server with this
        capability also takes an `Idempotency-Key` on every write of a signed-in user.
      type: object
      additionalProperties: true
    Failure:
      type: object
      required: [error, code]
      properties:
        error: { type: string, description: A sentence for a person. }
        code: { type: string, description: A stable name for a program. }
        field:
          x-capability: safe-writes
          description: The path of the refused field, as in `questions.0.label`.
          type: string
        reason:
          x-capability: moderation
          description: With `suspended`, the moderator's words.
          type: string
        until:
          x-capability: moderation
          description: With `suspended`, the last day.
          type: [string, "null"]
        conflicts:
          x-capability: safe-writes
          description: With `edit_conflict`, the saved value of each such field, by its path.
          type: object
          additionalProperties: true
