openapi: 3.1.0
info:
  title: Guildhall shell
  version: 1.0.0
  description: Sessions, the signed-in user, their settings and notifications.
servers:
  - url: /v1
paths:
  /auth/csrf-token:
    get:
      operationId: getCsrfToken
      summary: Get a token for the `X-CSRF-Token` header, which every call but GET needs
      x-access: visitor
      responses:
        '200':
          description: A token that is good in this browser for 25 minutes.
          content:
            application/json:
              schema:
                type: object
                required: [csrf_token]
                properties:
                  csrf_token: { type: string }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /auth/login:
    get:
      operationId: getLoginUrl
      summary: Begin a login
      x-access: visitor
      parameters:
        - $ref: '#/components/parameters/LoginRedirect'
      responses:
        '200':
          description: Where to send the browser.
          content:
            application/json:
              schema:
                type: object
                required: [login_url]
                properties:
                  login_url: { type: string }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /auth/start:
    get:
      operationId: startLogin
      summary: Begin a login on the club's own address, when it was asked for on another
      x-access: visitor
      x-capability: login-redirect
      parameters:
        - $ref: '#/components/parameters/LoginRedirect'
      responses:
        '302': { description: To Discord. }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /auth/callback:
    get:
      operationId: finishLogin
      summary: Discord's redirect URI
      x-access: visitor
      parameters:
        - { name: code, in: query, schema: { type: string, maxLength: 500 } }
        - { name: state, in: query, schema: { type: string, maxLength: 500 } }
        - { name: error, in: query, schema: { type: string, maxLength: 500 } }
      responses:
        '302':
          description: |
            To `/auth-success` with a single-use `code`, or with an `error`: `access_denied`,
            `expired`, `wrong_account` or `discord_unavailable`. Either may carry `redirect`.
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /auth/refresh:
    post:
      operationId: refreshSession
      summary: Exchange a login code for a session or, without a code, renew the session
      x-access: visitor
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                code: { type: string, minLength: 1, maxLength: 500 }
      responses:
        '200': { $ref: 'common.yaml#/components/responses/Success' }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /auth/logout:
    post:
      operationId: logout
      summary: Revoke this browser's session
      x-access: visitor
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                push_endpoint:
                  x-capability: push
                  description: This device's push subscription, which is unbound too.
                  type: string
                  maxLength: 2000
      responses:
        '200': { $ref: 'common.yaml#/components/responses/Success' }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /club:
    get:
      operationId: getClub
      summary: The club's public settings
      x-access: visitor
      x-capability: club
      responses:
        '200':
          description: The settings.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Club' }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /live:
    get:
      operationId: streamChanges
      summary: Hear which topics change
      x-access: visitor
      x-capability: live
      responses:
        '200':
          description: Server-Sent Events. Each message's data is the name of a topic.
          content:
            text/event-stream:
              schema: { type: string }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
  /user:
    get:
      operationId: getCurrentUser
      summary: The signed-in user
      x-access: user
      responses:
        '200':
          description: The user.
          content:
            application/json:
              schema:
                type: object
                required: [user]
                properties:
                  user: { $ref: '#/components/schemas/CurrentUser' }
        default: { $ref: 'common.yaml#/components/responses/Failure' }
components:
  parameters:
    LoginRedirect:
      name: redirect
      in: query
      x-capability: login-redirect
      description: A path of this site to return to. Anything else is ignored.
      schema: { type: string, maxLength: 1000 }
  schemas:
    Club:
      type: object
      required: [name, time_zone, capabilities, demo, links, made_by, season]
      properties:
        name: { type: string }
        time_zone: { type: string }
        capabilities: { type: array, items: { type: string } }
        demo: { type: boolean }
        links:
          type: object
          required: [community, games, donation, repository, terms]
          properties:
            community: { type: [string, 'null'] }
            games: { type: [string, 'null'] }
            donation: { type: [string, 'null'] }
            repository: { type: [string, 'null'] }
            terms: { type: [string, 'null'] }
        made_by: { type: [string, 'null'] }
        season:
          type: object
          required: [name, ends_on]
          properties:
            name: { type: [string, 'null'] }
            ends_on: { type: [string, 'null'], format: date }
    CurrentUser:
      type: object
      required:
        - id
        - discord_id
        - username
        - name
        - nickname
        - email
        - bio
        - avatar
        - discord_avatar
        - profile_picture
        - discord_joined_at
        - is_board
        - is_mod
        - is_member
        - is_captain
        - equipment_tokens
        - pokemon_name
        - show_badges
        - show_stats
        - showName
      properties:
        id: { type: integer }
        discord_id: { type: string }
        username: { type: string }
        name: { type: [string, 'null'] }
        nickname: { type: [string, 'null'] }
        email: { type: [string, 'null'] }
        bio: { type: [string, 'null'] }
        avatar: { type: [string, 'null'], description: The URL of the picture to show. }
        discord_avatar: { type: [string, 'null'], description: The URL of the Discord avatar. }
        profile_picture: { type: [string, 'null'], description: The URL of the partner's avatar. }
        discord_joined_at: { type: [string, 'null'], format: date-time }
        is_board: { type: boolean }
        is_mod: { type: boolean }
        is_member: { type: boolean }
        is_captain: { type: boolean }
        is_admin: { x-capability: access, type: boolean }
        in_guild: { x-capability: access, type: boolean }
        equipment_tokens: { type: integer }
        pokemon_name: { type: [string, 'null'] }
        show_badges: { type: boolean }
        show_stats: { type: boolean }
        showName: { type: boolean }
