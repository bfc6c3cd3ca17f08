openapi: 3.1.0
info:
  title: Guildhall release health
  version: 1.0.0
  description: What browsers report of each release, and what its team and the admins read of that.
paths:
  /releases/reports:
    post:
      operationId: reportReleaseHealth
      summary: A browser reports that it ran a release, and how that went
      x-access: visitor
      x-while-suspended: true
      x-capability: release-health
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [remote, version]
              properties:
                remote: { $ref: "releases.yaml#/components/schemas/RemoteName" }
                version: { $ref: "releases.yaml#/components/schemas/ReleaseVersion" }
                isNewVisit:
                  description: True in a tab's first report of this release.
                  type: boolean
                error: { $ref: "#/components/schemas/ReportedError" }
                vital:
                  type: object
                  required: [name, value]
                  properties:
                    name: { $ref: "#/components/schemas/VitalName" }
                    value: { type: number, minimum: 0, maximum: 600000 }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/{remote}/health:
    get:
      operationId: getReleaseHealth
      summary: A release's errors and vitals, beside those of the one before it
      x-access: publisher
      x-capability: release-health
      parameters:
        - $ref: "releases.yaml#/components/parameters/Remote"
        - name: version
          in: query
          description: Without it, the partial release, else the live one, else the newest.
          schema: { $ref: "releases.yaml#/components/schemas/ReleaseVersion" }
      responses:
        "200":
          description: Both releases.
          content:
            application/json:
              schema:
                type: object
                required: [release]
                properties:
                  release: { $ref: "#/components/schemas/ReleaseHealth" }
                  before:
                    description: The release that it replaced or, if it has not, the live one.
                    $ref: "#/components/schemas/ReleaseHealth"
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  schemas:
    VitalName:
      description: LCP and INP are in milliseconds, and CLS is a score.
      type: string
      enum: [LCP, INP, CLS]
    ErrorKind:
      description: Thrown and not caught, a promise that nobody handled, or a failure to render.
      type: string
      enum: [uncaught, rejection, crash]
    ReportedError:
      type: object
      required: [kind, message, frames]
      properties:
        kind: { $ref: "#/components/schemas/ErrorKind" }
        message: { type: string, maxLength: 500 }
        frames:
          description: The stack's places in the release's own scripts, innermost first.
          type: array
          maxItems: 10
          items:
            type: object
            required: [file, line, column]
            properties:
              file: { type: string, maxLength: 200, description: A path in the release. }
              line: { type: integer, minimum: 1, maximum: 10000000 }
              column: { type: integer, minimum: 1, maximum: 100000000 }
    ReleaseHealth:
      type: object
      required: [version, visits, users, failingUsers, errorCount, vitals, errors]
      properties:
        version: { type: string }
        visits: { type: integer, description: Tabs that ran it. }
        users: { type: integer, description: Signed-in users who ran it in the last 30 days. }
        failingUsers: { type: integer, description: Those of them for whom it failed. }
        errorCount: { type: integer, description: A tab reports each error once. }
        vitals:
          type: array
          items:
            type: object
            required: [name, p75, samples]
            properties:
              name: { $ref: "#/components/schemas/VitalName" }
              p75: { type: number, description: Three samples in four were this good or better. }
              samples: { type: integer }
        errors:
          description: Groups of like errors, the most frequent first.
          type: array
          items: { $ref: "#/components/schemas/ErrorGroup" }
    ErrorGroup:
      type: object
      required: [id, kind, message, stack, count, lastAt]
      properties:
        id: { type: string }
        kind: { $ref: "#/components/schemas/ErrorKind" }
        message: { type: string, description: Words that could be personal are left out. }
        stack:
          description: "`file:line:column`, in the source if the release has source maps."
          type: array
          items: { type: string }
        count: { type: integer }
        lastAt: { $ref: "common.yaml#/components/schemas/Instant" }
