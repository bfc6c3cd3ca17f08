openapi: 3.1.0
info:
  title: Guildhall releases
  version: 1.0.0
  description: Publishing, promoting and previewing the builds of remotes.
paths:
  /releases:
    get:
      operationId: listReleases
      summary: Each remote with its releases, newest first. A remote's token sees that remote only.
      x-access: publisher
      x-capability: releases
      responses:
        "200":
          description: The remotes, by name.
          content:
            application/json:
              schema:
                type: object
                required: [remotes]
                properties:
                  remotes:
                    type: array
                    items: { $ref: "#/components/schemas/RemoteReleases" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/failures:
    post:
      operationId: reportReleaseFailure
      summary: A browser reports that a release did not run
      x-access: visitor
      x-while-suspended: true
      x-capability: releases
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [remote, version, kind, message]
              properties:
                remote: { $ref: "#/components/schemas/RemoteName" }
                version: { $ref: "#/components/schemas/ReleaseVersion" }
                kind: { $ref: "#/components/schemas/ReleaseFailureKind" }
                message: { type: string, maxLength: 2000 }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/preview:
    get:
      operationId: startReleasePreview
      summary: The target of a preview link. Runs its release in this browser.
      x-access: visitor
      x-capability: releases
      parameters:
        - name: token
          in: query
          required: true
          schema: { type: string, maxLength: 300 }
      responses:
        "302":
          description: To the remote's first page.
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/preview/exit:
    get:
      operationId: endReleasePreview
      summary: Return this browser to the live releases
      x-access: visitor
      x-capability: releases
      responses:
        "302":
          description: To the home page.
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/{remote}/versions:
    post:
      operationId: publishRelease
      summary: Store a build. The same files always get the same version.
      x-access: publisher
      x-calls-out: true
      x-capability: releases
      x-body-limit: 14336000
      parameters:
        - $ref: "#/components/parameters/Remote"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [files]
              properties:
                files:
                  type: array
                  minItems: 1
                  maxItems: 500
                  items:
                    type: object
                    required: [path, content]
                    properties:
                      path: { type: string, maxLength: 200 }
                      content:
                        description: The file's bytes in base64.
                        type: string
                        maxLength: 14336000
      responses:
        "200":
          description: The stored release.
          content:
            application/json:
              schema:
                type: object
                required: [version, isNew, size, problems]
                properties:
                  version: { $ref: "#/components/schemas/ReleaseVersion" }
                  isNew: { type: boolean }
                  size: { type: integer }
                  problems: { $ref: "#/components/schemas/ReleaseProblems" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/{remote}/promote:
    post:
      operationId: promoteRelease
      summary: Make a release live, for all or for a part of the users, if it passes the gate
      x-access: publisher
      x-calls-out: true
      x-capability: releases
      parameters:
        - $ref: "#/components/parameters/Remote"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [version]
              properties:
                version: { $ref: "#/components/schemas/ReleaseVersion" }
                percent:
                  description: The share of signed-in users who get it. Without it, everyone does.
                  type: integer
                  minimum: 1
                  maximum: 100
      responses:
        "200": { $ref: "#/components/responses/LiveReleaseChange" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/{remote}/rollback:
    post:
      operationId: rollBackRelease
      summary: Withdraw the partial release or, without one, return to the release that was live before
      x-access: publisher
      x-capability: releases
      parameters:
        - $ref: "#/components/parameters/Remote"
        - name: from
          in: query
          description: The live or partial version to leave. Any other is refused, so that two people do not roll back twice.
          schema: { $ref: "#/components/schemas/ReleaseVersion" }
      responses:
        "200": { $ref: "#/components/responses/LiveReleaseChange" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/{remote}/unpin:
    post:
      operationId: unpinRemote
      summary: Follow the bundled build again. A remote without one goes offline.
      x-access: publisher
      x-capability: releases
      parameters:
        - $ref: "#/components/parameters/Remote"
      responses:
        "200": { $ref: "#/components/responses/LiveReleaseChange" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /releases/{remote}/previews:
    post:
      operationId: createReleasePreview
      summary: A signed link that runs a release in the browser that opens it
      x-access: publisher
      x-calls-out: true
      x-capability: releases
      parameters:
        - $ref: "#/components/parameters/Remote"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [version]
              properties:
                version: { $ref: "#/components/schemas/ReleaseVersion" }
      responses:
        "200":
          description: The link.
          content:
            application/json:
              schema:
                type: object
                required: [path, expiresAt]
                properties:
                  path: { type: string, description: A path on the club's site. }
                  expiresAt: { $ref: "common.yaml#/components/schemas/Instant" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  parameters:
    Remote:
      name: remote
      in: path
      required: true
      schema: { $ref: "#/components/schemas/RemoteName" }
  responses:
    LiveReleaseChange:
      description: The versions live before and after; null for none.
      content:
        application/json:
          schema:
            type: object
            required: [previous, live]
            properties:
              previous: { type: [string, "null"] }
              live: { type: [string, "null"] }
              withdrawn: { type: string, description: The partial release that this took away. }
  schemas:
    PartialRelease:
      description: The release that a part of the signed-in users get, or got until it halted.
      type: object
      required: [version, percent, isRunning]
      properties:
        version: { type: string }
        percent: { type: integer }
        isRunning: { type: boolean, description: "False once it has halted, or fails the gate." }
    RemoteName: { type: string, pattern: "^[a-z][a-z0-9-]*$", maxLength: 40 }
    ReleaseVersion: { type: string, minLength: 1, maxLength: 40, pattern: "^[0-9A-Za-z.-]+$" }
    ReleaseFailureKind: { type: string, enum: [load, timeout, integrity, crash] }
    ReleaseProblems:
      description: Why the gate would refuse the release today. Empty when it fits.
      type: array
      items: { type: string }
    RemoteReleases:
      type: object
      required: [name, live, pinned, bundled, rollbackTo, releases]
      properties:
        name: { type: string }
        live: { type: [string, "null"], description: The version that browsers get. }
        pinned:
          type: [string, "null"]
          description: The team's choice. It differs from `live` when it no longer passes the gate.
        bundled: { type: [string, "null"] }
        rollbackTo: { type: [string, "null"] }
        partial: { $ref: "#/components/schemas/PartialRelease" }
        releases:
          type: array
          items: { $ref: "#/components/schemas/ReleaseSummary" }
    ReleaseSummary:
      type: object
      required: [version, size, publishedAt, publishedBy, lastLiveAt, problems, failures]
      properties:
        version: { type: string }
        size: { type: integer, description: Bytes in all its files. }
        publishedAt: { $ref: "common.yaml#/components/schemas/Instant" }
        publishedBy:
          type: [string, "null"]
          description: Null for a build that came with the server.
        lastLiveAt: { type: [string, "null"], format: date-time }
        haltReason: { type: string, description: Why it halted as a partial release. }
        problems: { $ref: "#/components/schemas/ReleaseProblems" }
        failures:
          type: array
          items:
            type: object
            required: [kind, count, message, lastAt]
            properties:
              kind: { $ref: "#/components/schemas/ReleaseFailureKind" }
              count: { type: integer }
              message: { type: string, description: From the latest report. }
              lastAt: { $ref: "common.yaml#/components/schemas/Instant" }
