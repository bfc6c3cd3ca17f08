openapi: 3.1.0
info:
  title: Guildhall Art Place
  version: 1.0.0
  description: |
    A shared pixel canvas, behind the capability `place`. Every change of the picture raises its
    `version` by one. The live topic `place` carries each small one as a `PlaceChange`.
paths:
  /place:
    get:
      operationId: getPlace
      summary: The board's size and pace, and the caller's allowance
      x-access: user
      x-capability: place
      responses:
        "200":
          description: The board's state.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceState" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/board:
    get:
      operationId: getPlaceBoard
      summary: The picture
      x-access: user
      x-capability: place
      responses:
        "200":
          description: A palette index for each pixel, row by row.
          headers:
            Place-Version: { description: The version of these bytes., schema: { type: integer } }
            Place-Width: { description: The length of a row., schema: { type: integer } }
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/changes:
    get:
      operationId: listPlaceChanges
      summary: What changed after a version of the picture
      x-access: user
      x-capability: place
      parameters:
        - name: after
          in: query
          required: true
          schema: { type: integer, minimum: 0, maximum: 2147483647 }
      responses:
        "200":
          description: The pixels to paint, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceCatchUp" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/pixels:
    get:
      operationId: getPlacePixel
      summary: Who placed a pixel
      x-access: user
      x-capability: place
      parameters:
        - name: x
          in: query
          required: true
          schema: { type: integer, minimum: 0, maximum: 511 }
        - name: y
          in: query
          required: true
          schema: { type: integer, minimum: 0, maximum: 511 }
      responses:
        "200":
          description: The pixel.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlacePixelOrigin" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: placePixel
      summary: Place a pixel
      description: |
        Placing the colour that a pixel has costs nothing and changes nothing. The answer is 409 with
        `no_pixels_left` or `board_frozen`.
      x-access: guild
      x-capability: place
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlacePixel" }
      responses:
        "200":
          description: What the caller has left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceAllowance" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/timelapse:
    get:
      operationId: getPlaceTimelapse
      summary: How the picture came about, without what was reverted
      x-access: user
      x-capability: place
      responses:
        "200":
          description: Three big-endian 16-bit numbers for each placement, oldest first, which are x, y and colour.
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/reverts:
    post:
      operationId: revertPlaceUser
      summary: Revert a person's pixels
      description: |
        Each pixel of theirs that still shows goes back to the last colour that someone else gave it.
        The answer is 403 for anyone else of the caller's rank or above.
      x-access: moderator
      x-capability: place
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlaceUserRevert" }
      responses:
        "200":
          description: What was reverted.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceRevert" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/area-reverts:
    post:
      operationId: revertPlaceArea
      summary: Put an area back as it was
      x-access: moderator
      x-capability: place
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlaceAreaRevert" }
      responses:
        "200":
          description: What was reverted.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceRevert" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/freeze:
    put:
      operationId: freezePlace
      summary: Freeze the board, or open it again
      x-access: moderator
      x-capability: place
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlaceFreeze" }
      responses:
        "200":
          description: The board's state.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceState" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/settings:
    patch:
      operationId: changePlaceSettings
      summary: Change the board's size or pace
      description: |
        The top left corner stays put. What a smaller size cuts off comes back with a larger one.
      x-access: admin
      x-capability: place
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlaceSettingsChange" }
      responses:
        "200":
          description: The board's state.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceState" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/archives:
    get:
      operationId: listPlaceArchives
      summary: Past boards, newest first
      x-access: user
      x-capability: place
      responses:
        "200":
          description: All of them, which is 50 at most.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceArchives" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: archivePlace
      summary: Archive the board and start a blank one
      x-access: admin
      x-capability: place
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PlaceArchiveRequest" }
      responses:
        "200":
          description: The archived board.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PlaceArchive" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/archives/{id}:
    delete:
      operationId: deletePlaceArchive
      summary: Delete a past board
      x-access: admin
      x-capability: place
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/archives/{id}/board:
    get:
      operationId: getPlaceArchiveBoard
      summary: A past board's picture
      x-access: user
      x-capability: place
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: A palette index for each pixel, row by row.
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /place/archives/{id}/timelapse:
    get:
      operationId: getPlaceArchiveTimelapse
      summary: How a past board came about
      x-access: user
      x-capability: place
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: Three big-endian 16-bit numbers for each placement, oldest first, which are x, y and colour.
          content:
            application/octet-stream:
              schema: { type: string, format: binary }
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  schemas:
    PlaceCoordinate:
      description: Counted from 0 at the top left. It must be on the board.
      type: integer
      minimum: 0
      maximum: 511
    PlacePixel:
      type: object
      required: [x, y, color]
      properties:
        x: { $ref: "#/components/schemas/PlaceCoordinate" }
        y: { $ref: "#/components/schemas/PlaceCoordinate" }
        color: { type: integer, minimum: 0, maximum: 15, description: An index into the palette. }
    PlaceAllowance:
      type: object
      required: [pixels_left, next_pixel_at]
      properties:
        pixels_left: { type: integer }
        next_pixel_at:
          description: Null while the caller holds as many as they can.
          type: [string, "null"]
          format: date-time
    PlaceState:
      allOf:
        - $ref: "#/components/schemas/PlaceAllowance"
        - type: object
          required: [width, height, palette, seconds_per_pixel, max_pixels, frozen, version]
          properties:
            width: { type: integer }
            height: { type: integer }
            palette:
              description: Colours as `#rrggbb`. An unpainted pixel has the first.
              type: array
              items: { type: string }
            seconds_per_pixel: { type: integer }
            max_pixels: { type: integer }
            frozen: { type: boolean }
            version: { type: integer }
    PlaceChange:
      description: Painted onto the version before it, these pixels give this version.
      type: object
      required: [version, pixels]
      properties:
        version: { type: integer }
        pixels: { type: array, items: { $ref: "#/components/schemas/PlacePixel" } }
    PlaceCatchUp:
      type: object
      required: [changes]
      properties:
        changes:
          description: Null after a revert, a new size or over 500 changes. Fetch the board then.
          type: [array, "null"]
          items: { $ref: "#/components/schemas/PlaceChange" }
    PlacePixelOrigin:
      type: object
      required: [color, placed_at, placed_by]
      properties:
        color: { type: integer }
        placed_at:
          description: Null for an unpainted pixel.
          type: [string, "null"]
          format: date-time
        placed_by:
          description: Null for an unpainted pixel, and for a caller outside the Discord server.
          type: [object, "null"]
          required: [id, name]
          properties:
            id: { type: [integer, "null"], description: Null for a deleted account. }
            name: { type: string }
            pixels_showing:
              description: For a moderator who may revert this person, how many pixels that would take back.
              type: integer
    PlaceUserRevert:
      type: object
      required: [user_id]
      properties:
        user_id: { $ref: "common.yaml#/components/schemas/Id" }
    PlaceAreaRevert:
      type: object
      required: [x, y, width, height, minutes]
      properties:
        x: { $ref: "#/components/schemas/PlaceCoordinate" }
        y: { $ref: "#/components/schemas/PlaceCoordinate" }
        width: { type: integer, minimum: 1, maximum: 512 }
        height: { type: integer, minimum: 1, maximum: 512 }
        minutes:
          description: How far to go back. Null clears the area.
          type: [integer, "null"]
          minimum: 1
          maximum: 525600
    PlaceRevert:
      type: object
      required: [reverted]
      properties:
        reverted: { type: integer, description: How many of the board's pixels were taken back. }
    PlaceFreeze:
      type: object
      required: [frozen]
      properties:
        frozen: { type: boolean }
    PlaceSettingsChange:
      type: object
      properties:
        width: { type: integer, minimum: 16, maximum: 512 }
        height: { type: integer, minimum: 16, maximum: 512 }
        seconds_per_pixel: { type: integer, minimum: 1, maximum: 3600 }
        max_pixels: { type: integer, minimum: 1, maximum: 100 }
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
    PlaceArchiveRequest:
      type: object
      required: [name]
      properties:
        name: { type: string, minLength: 1, maxLength: 60 }
    PlaceArchive:
      type: object
      required: [id, name, width, height, placements, artists, archived_at]
      properties:
        id: { type: integer }
        name: { type: string }
        width: { type: integer }
        height: { type: integer }
        placements: { type: integer, description: The length of its time-lapse. }
        artists: { type: integer }
        archived_at: { $ref: "common.yaml#/components/schemas/Instant" }
    PlaceArchives:
      type: object
      required: [archives]
      properties:
        archives: { type: array, items: { $ref: "#/components/schemas/PlaceArchive" } }
