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
        "200":
          description: A token that is good in this browser for 25 minutes.
          content:
            application/json:
              schema:
                type: object
                required: [csrf_token]
                properties:
                  csrf_token: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /auth/login:
    get:
      operationId: getLoginUrl
      summary: Begin a login
      x-access: visitor
      parameters:
        - $ref: "#/components/parameters/LoginRedirect"
      responses:
        "200":
          description: Where to send the browser.
          content:
            application/json:
              schema:
                type: object
                required: [login_url]
                properties:
                  login_url: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /auth/start:
    get:
      operationId: startLogin
      summary: Begin a login on the club's own address, when it was asked for on another
      x-access: visitor
      x-capability: login-redirect
      parameters:
        - $ref: "#/components/parameters/LoginRedirect"
      responses:
        "302": { description: To Discord. }
        default: { $ref: "common.yaml#/components/responses/Failure" }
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
        "302":
          description: |
            To `/auth-success` with a single-use `code`, or with an `error`: `access_denied`,
            `expired`, `wrong_account` or `discord_unavailable`. Either may carry `redirect`.
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /auth/refresh:
    post:
      operationId: refreshSession
      summary: Exchange a login code for a session or, without a code, renew the session
      x-access: visitor
      x-while-suspended: true
      x-calls-out: true
      requestBody:
        content:
          application/json:
            schema:
              type: object
              properties:
                code: { type: string, minLength: 1, maxLength: 500 }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /auth/logout:
    post:
      operationId: logout
      summary: Revoke this browser's session
      x-access: visitor
      x-while-suspended: true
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
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /club:
    get:
      operationId: getClub
      summary: The club's public settings
      x-access: visitor
      x-capability: club
      responses:
        "200":
          description: The settings.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Club" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /live:
    get:
      operationId: streamChanges
      summary: Hear which topics change
      x-access: visitor
      x-capability: live
      parameters:
        - name: signed_in
          in: query
          description: Answer 401 to a caller who is not signed in, in place of a visitor's stream.
          schema: { type: boolean }
        - name: data
          in: query
          description: Topics whose data a signed-in caller wants.
          schema: { type: array, maxItems: 20, items: { type: string, maxLength: 100 } }
      responses:
        "200":
          description: Server-Sent Events. A plain message names a topic, and a `data` event holds its topic and data as JSON.
          content:
            text/event-stream:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user:
    get:
      operationId: getCurrentUser
      summary: The signed-in user
      x-access: user
      responses:
        "200":
          description: The user.
          content:
            application/json:
              schema:
                type: object
                required: [user]
                properties:
                  user: { $ref: "#/components/schemas/CurrentUser" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/{id}:
    get:
      operationId: getUserById
      summary: Another user, as far as they show themselves to the caller
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200":
          description: The user.
          content:
            application/json:
              schema:
                type: object
                required: [user]
                properties:
                  user: { $ref: "#/components/schemas/UserDetail" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/profile:
    get:
      operationId: getProfile
      summary: The caller's profile
      x-access: user
      responses:
        "200":
          description: The profile.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Profile" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: saveProfile
      summary: Change the profile fields that are sent
      x-access: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ProfileChange" }
      responses:
        "200":
          description: The profile as saved.
          content:
            application/json:
              schema:
                type: object
                required: [success, profile]
                properties:
                  success: { type: boolean }
                  profile: { $ref: "#/components/schemas/Profile" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/settings:
    get:
      operationId: getAppearance
      summary: The caller's theme
      x-access: user
      responses:
        "200":
          description: The settings.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Appearance" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/preferences:
    post:
      operationId: saveAppearance
      summary: Change the appearance settings that are sent
      x-access: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AppearanceChange" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/committee-roles:
    get:
      operationId: getCommitteeRoles
      summary: The caller's other Discord roles, highest first
      x-access: user
      responses:
        "200":
          description: The roles.
          content:
            application/json:
              schema:
                type: object
                required: [committee_roles]
                properties:
                  committee_roles:
                    type: array
                    items: { $ref: "#/components/schemas/CommitteeRole" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/connect-discord:
    get:
      operationId: connectDiscord
      summary: Begin authorising the caller's own Discord account again
      x-access: user
      responses:
        "200":
          description: Where to send the browser.
          content:
            application/json:
              schema:
                type: object
                required: [connect_url]
                properties:
                  connect_url: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/sync-discord-roles:
    post:
      operationId: syncDiscordRoles
      x-calls-out: true
      summary: Read the caller's roles from Discord
      x-access: user
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/sync-all-discord-roles:
    post:
      operationId: syncAllDiscordRoles
      x-calls-out: true
      summary: Read everyone's roles from Discord, changing nothing unless all of it is read
      x-access: admin
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/last-role-sync:
    get:
      operationId: getLastRoleSync
      summary: How the last sync of everyone's roles went
      x-access: admin
      x-capability: role-sync-report
      responses:
        "200":
          description: The outcome, or null before the first sync.
          content:
            application/json:
              schema:
                type: object
                required: [sync]
                properties:
                  sync:
                    oneOf:
                      - { $ref: "#/components/schemas/RoleSync" }
                      - type: "null"
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/sessions:
    get:
      operationId: listSessions
      summary: Where the caller is signed in, most recently used first
      x-access: user
      x-capability: sessions
      responses:
        "200":
          description: Up to 50 sessions.
          content:
            application/json:
              schema:
                type: object
                required: [sessions]
                properties:
                  sessions:
                    type: array
                    items: { $ref: "#/components/schemas/SignedInDevice" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: endOtherSessions
      summary: End all of the caller's sessions but this one, and their pushes
      x-access: user
      x-while-suspended: true
      x-capability: sessions
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnDevice" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/sessions/{id}:
    delete:
      operationId: endSession
      summary: End another of the caller's sessions, and its pushes
      description: One that has ended already is no error. The current one ends by logging out.
      x-access: user
      x-while-suspended: true
      x-capability: sessions
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        content:
          application/json:
            schema: { $ref: "#/components/schemas/OwnDevice" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/data:
    get:
      operationId: exportUserData
      summary: Everything stored about the caller
      x-access: user
      x-calls-out: true
      x-capability: your-data
      responses:
        "200":
          description: One section for each kind of record.
          content:
            application/json:
              schema:
                type: object
                additionalProperties: true
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: deleteAccount
      summary: Delete the caller's account
      x-access: user
      x-while-suspended: true
      x-capability: your-data
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [username]
              properties:
                username:
                  type: string
                  maxLength: 100
                  description: The caller's username, typed as confirmation.
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/preferences:
    get:
      operationId: listNotificationPreferences
      summary: Which topics the caller is notified of
      x-access: user
      responses:
        "200":
          description: One preference for each topic.
          content:
            application/json:
              schema:
                type: object
                required: [preferences]
                properties:
                  preferences:
                    type: array
                    items: { $ref: "#/components/schemas/NotificationPreference" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/preferences/{id}:
    patch:
      operationId: setNotificationPreference
      summary: Turn one notification type on or off
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [enabled]
              properties:
                enabled: { type: boolean }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/discord:
    get:
      operationId: getDirectMessages
      summary: Whether the club's Discord bot sends the caller their notifications
      x-access: user
      x-capability: discord-bot
      responses:
        "200":
          description: Their choice.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DirectMessages" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    put:
      operationId: setDirectMessages
      summary: Turn direct messages on or off
      x-access: user
      x-while-suspended: true
      x-capability: discord-bot
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [enabled]
              properties:
                enabled: { type: boolean }
      responses:
        "200":
          description: Their choice. Turning them on sends a first one.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DirectMessages" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/public-key:
    get:
      operationId: getPushKey
      summary: The club's VAPID key, which a browser subscribes with
      x-access: user
      responses:
        "200":
          description: The key, in base64url.
          content:
            application/json:
              schema:
                type: object
                required: [public_key]
                properties:
                  public_key: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/devices:
    get:
      operationId: listPushDevices
      summary: The caller's push devices
      x-access: user
      responses:
        "200":
          description: The devices, oldest first.
          content:
            application/json:
              schema:
                type: object
                required: [devices]
                properties:
                  devices:
                    type: array
                    items: { $ref: "#/components/schemas/PushDevice" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: registerPushDevice
      summary: Push to this browser, in place of whoever it was bound to
      x-access: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PushSubscription" }
      responses:
        "200":
          description: The device.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PushDevice" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/devices/{id}:
    delete:
      operationId: removePushDevice
      summary: Stop pushing to one of the caller's devices
      x-access: user
      x-while-suspended: true
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/inbox:
    get:
      operationId: listInbox
      summary: The caller's notifications, newest first
      x-access: user
      x-capability: inbox
      parameters:
        - name: before
          in: query
          description: The id of the last notification of the previous page.
          schema: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200":
          description: Up to 20 notifications.
          content:
            application/json:
              schema:
                type: object
                required: [notifications, has_more]
                properties:
                  notifications:
                    type: array
                    items: { $ref: "#/components/schemas/InboxEntry" }
                  has_more: { type: boolean }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/inbox/unread:
    get:
      operationId: countUnread
      summary: How many of the caller's notifications are unread
      x-access: user
      x-capability: inbox
      responses:
        "200":
          description: The count.
          content:
            application/json:
              schema:
                type: object
                required: [unread]
                properties:
                  unread: { type: integer }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /notifications/inbox/read:
    post:
      operationId: markInboxRead
      summary: Mark the notifications up to an id as read
      x-access: user
      x-while-suspended: true
      x-capability: inbox
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [up_to]
              properties:
                from:
                  $ref: "common.yaml#/components/schemas/Id"
                  description: The oldest to mark. Without it, all up to `up_to` are.
                up_to: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /user/{id}/reports: { $ref: "moderation.yaml#/paths/~1user~1{id}~1reports" }
  /moderation/reports: { $ref: "moderation.yaml#/paths/~1moderation~1reports" }
  /moderation/users: { $ref: "moderation.yaml#/paths/~1moderation~1users" }
  /moderation/users/{id}: { $ref: "moderation.yaml#/paths/~1moderation~1users~1{id}" }
  /moderation/users/{id}/suspension:
    { $ref: "moderation.yaml#/paths/~1moderation~1users~1{id}~1suspension" }
  /moderation/users/{id}/reset: { $ref: "moderation.yaml#/paths/~1moderation~1users~1{id}~1reset" }
  /moderation/users/{id}/reports:
    { $ref: "moderation.yaml#/paths/~1moderation~1users~1{id}~1reports" }
  /releases/failures: { $ref: "releases.yaml#/paths/~1releases~1failures" }
  /releases/reports: { $ref: "health.yaml#/paths/~1releases~1reports" }
components:
  parameters:
    LoginRedirect:
      name: redirect
      in: query
      x-capability: login-redirect
      description: A path of this site to return to. Anything else is ignored.
      schema: { type: string, maxLength: 1000 }
  schemas:
    DirectMessages:
      type: object
      required: [available, enabled, was_refused]
      properties:
        available: { type: boolean, description: The club has set up its bot. }
        enabled: { type: boolean }
        was_refused:
          description: They were turned off because Discord would not deliver one.
          type: boolean
    Club:
      type: object
      required: [name, time_zone, capabilities, demo, links, made_by, season]
      properties:
        name: { type: string }
        time_zone: { type: string }
        capabilities:
          description: With `apps` among them, each app that the club has is listed as `app:NAME`.
          type: array
          items: { type: string }
        demo: { type: boolean }
        links:
          type: object
          required: [community, games, donation, repository, terms]
          properties:
            community: { type: [string, "null"] }
            games: { type: [string, "null"] }
            donation: { type: [string, "null"] }
            repository: { type: [string, "null"] }
            terms: { type: [string, "null"] }
        made_by: { type: [string, "null"] }
        welcome: { type: [string, "null"], x-capability: club-setup }
        brand_color: { type: [string, "null"], x-capability: club-setup }
        logo: { type: [string, "null"], description: Its address., x-capability: club-setup }
        season:
          type: object
          required: [name, ends_on]
          properties:
            name: { type: [string, "null"] }
            ends_on: { type: [string, "null"], format: date }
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
        name: { type: [string, "null"] }
        nickname: { type: [string, "null"] }
        email: { type: [string, "null"] }
        bio: { type: [string, "null"] }
        avatar: { type: [string, "null"], description: The URL of the picture to show. }
        discord_avatar: { type: [string, "null"], description: The URL of the Discord avatar. }
        profile_picture: { type: [string, "null"], description: The URL of the partner's avatar. }
        discord_joined_at: { type: [string, "null"], format: date-time }
        is_board: { type: boolean }
        is_mod: { type: boolean }
        is_member: { type: boolean }
        is_captain: { type: boolean }
        is_admin: { x-capability: access, type: boolean }
        in_guild: { x-capability: access, type: boolean }
        suspension:
          x-capability: moderation
          description: Only there while the user is suspended.
          $ref: "moderation.yaml#/components/schemas/Suspension"
        equipment_tokens: { type: integer }
        pokemon_name: { type: [string, "null"] }
        show_badges: { type: boolean }
        show_stats: { type: boolean }
        showName: { type: boolean }
    UserDetail:
      description: Roles and tokens read as none when the user has Show Badges off.
      type: object
      required:
        - id
        - username
        - name
        - nickname
        - bio
        - avatar
        - profile_picture
        - is_board
        - is_mod
        - is_captain
        - is_member
        - discord_joined_at
        - equipment_tokens
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        username: { type: string }
        name:
          type: [string, "null"]
          description: Null unless Show Name is on, or the caller is a moderator or on the board.
        nickname: { type: [string, "null"] }
        bio: { type: [string, "null"] }
        avatar: { type: [string, "null"] }
        profile_picture: { type: [string, "null"] }
        is_board: { type: boolean }
        is_mod: { type: boolean }
        is_captain: { type: boolean }
        is_member: { type: boolean }
        discord_joined_at: { type: [string, "null"], format: date-time }
        equipment_tokens: { type: integer }
    Profile:
      type: object
      required: [bio, name, nickname, email, showBadges, showName]
      properties:
        bio: { type: string }
        name: { type: string }
        nickname: { type: string }
        email: { type: string }
        showBadges: { type: boolean }
        showName: { type: boolean }
    ProfileChange:
      description: |
        The empty string or null clears a text. The bounds here are outer ones: the club's profile
        rules are stricter, and their refusals name the rule.
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        bio: { type: [string, "null"], maxLength: 1000 }
        name: { type: [string, "null"], maxLength: 1000 }
        nickname: { type: [string, "null"], maxLength: 1000 }
        email: { type: [string, "null"], maxLength: 1000 }
        showBadges: { type: boolean }
        showName: { type: boolean }
    ThemeSetting: { type: string, enum: [light, dark, system] }
    Appearance:
      type: object
      required: [theme, accentColor]
      properties:
        theme: { $ref: "#/components/schemas/ThemeSetting" }
        accentColor: { type: string }
    AppearanceChange:
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        theme: { $ref: "#/components/schemas/ThemeSetting" }
        accentColor: { type: string, maxLength: 30, pattern: "^#?[A-Za-z0-9-]+$" }
    CommitteeRole:
      type: object
      required: [id, name, color, position]
      properties:
        id: { type: string }
        name: { type: string }
        color: { type: integer, description: "RGB as one number, or 0 for no colour." }
        position: { type: integer }
    RoleSync:
      type: object
      required: [finished_at, trigger, succeeded, members_seen, users_changed, error]
      properties:
        finished_at: { $ref: "common.yaml#/components/schemas/Instant" }
        trigger: { type: string, enum: [admin, daily] }
        succeeded: { type: boolean }
        members_seen: { type: integer }
        users_changed: { type: integer }
        error: { type: [string, "null"] }
    NotificationPreference:
      type: object
      required: [id, notification_type_id, notification_type_name, description, enabled]
      properties:
        id: { type: integer }
        notification_type_id: { type: integer }
        notification_type_name: { type: string }
        look: { $ref: "common.yaml#/components/schemas/Look", x-capability: apps }
        description: { type: string }
        enabled: { type: boolean }
    PushSubscription:
      description: A browser's subscription, as its `toJSON()` gives it.
      type: object
      required: [endpoint, keys]
      properties:
        endpoint: { type: string, maxLength: 2000, pattern: "^[!-~]+$" }
        expirationTime: { type: [number, "null"] }
        keys:
          type: object
          required: [p256dh, auth]
          properties:
            p256dh: { type: string, maxLength: 100 }
            auth: { type: string, maxLength: 100 }
    SignedInDevice:
      type: object
      required: [id, browser, platform, created_at, last_active, expires_at, current]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        browser: { type: [string, "null"] }
        platform: { type: [string, "null"] }
        created_at: { $ref: "common.yaml#/components/schemas/Instant" }
        last_active: { type: string, format: date-time, description: To within half an hour. }
        expires_at: { $ref: "common.yaml#/components/schemas/Instant" }
        current: { type: boolean }
    OwnDevice:
      type: object
      properties:
        push_endpoint:
          type: string
          maxLength: 2048
          description: The push subscription of this browser, which is kept.
    PushDevice:
      type: object
      required: [id, endpoint, created_at, last_used]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        endpoint: { type: string }
        created_at: { $ref: "common.yaml#/components/schemas/Instant" }
        last_used: { type: [string, "null"], format: date-time }
        platform:
          type: [string, "null"]
          description: The operating system, to tell two devices with the same browser apart.
          x-capability: inbox
    InboxEntry:
      type: object
      required: [id, topic, title, message, url, created_at, read]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        topic: { type: string }
        look: { $ref: "common.yaml#/components/schemas/Look", x-capability: apps }
        title: { type: string }
        message: { type: string }
        url: { type: [string, "null"] }
        created_at: { $ref: "common.yaml#/components/schemas/Instant" }
        read: { type: boolean }
