openapi: 3.1.0
info:
  title: Guildhall admin
  version: 1.0.0
paths:
  /admin/users:
    get:
      operationId: listUsers
      summary: The club's users with their partners, by username
      x-access: admin
      parameters:
        - name: search
          in: query
          x-capability: admin-tools
          description: Part of a username, nickname or Discord id, or of a partner's species or nickname.
          schema: { type: string, maxLength: 100 }
        - name: page
          in: query
          x-capability: admin-tools
          description: Without it, the answer holds every matching user.
          schema: { type: integer, minimum: 1, maximum: 100000 }
      responses:
        "200":
          description: The users.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AdminUserList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/users/points:
    post:
      operationId: addXp
      x-owner: pokebot
      summary: Add XP to a user's partner
      x-access: admin
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/XpGrant" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/users/notification:
    post:
      operationId: notifyEveryone
      summary: Send a notification to all users
      x-access: admin
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WrittenNotification" }
      responses:
        "200":
          description: It reaches only those who have its topic on.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NotificationReach" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/users/notification/user/{id}:
    post:
      operationId: notifyUser
      summary: Send a notification to one user
      x-access: admin
      parameters:
        - $ref: "common.yaml#/components/parameters/Id"
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WrittenNotification" }
      responses:
        "200":
          description: It reaches only those who have its topic on.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NotificationReach" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/send-test-notification:
    post:
      operationId: sendTestNotification
      summary: Send a notification to the caller's own inbox and devices
      x-access: admin
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TestNotification" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/season/finish:
    post:
      operationId: finishSeason
      x-owner: pokebot
      summary: Archive and reset every partner, and start the next season
      x-access: admin
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
        - name: season
          in: query
          x-capability: admin-tools
          description: The season to finish. If another is running, the call is refused.
          schema: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200":
          description: The season is over.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FinishedSeason" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/push:
    get:
      operationId: diagnosePush
      summary: The state of Web Push on the server
      x-access: admin
      x-capability: admin-tools
      responses:
        "200":
          description: The diagnosis.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PushDiagnosis" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/deliveries:
    get:
      operationId: listDeliveries
      summary: How the last 30 days' notifications fared, newest first
      x-access: admin
      x-capability: admin-tools
      parameters:
        - name: before
          in: query
          description: The id of the last delivery of the previous page.
          schema: { $ref: "common.yaml#/components/schemas/Id" }
        - name: only_written
          in: query
          description: Leaves out the club's automatic notifications.
          schema: { type: boolean }
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DeliveryList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/topics:
    get:
      operationId: listTopics
      summary: The notification topics of the platform and its apps
      x-access: admin
      x-capability: apps
      responses:
        "200":
          description: The topics.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TopicList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/settings:
    get:
      operationId: getClubSettings
      summary: The club's settings, and the apps that it can have
      x-access: admin
      x-capability: club-setup
      responses:
        "200":
          description: The settings.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/ClubSettingsView" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    patch:
      operationId: changeClubSettings
      summary: Change club settings
      x-access: admin
      x-capability: admin-tools
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/ClubSettingsChange" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/logo:
    put:
      operationId: changeLogo
      summary: Upload the club's logo, from which its icons are made
      x-access: admin
      x-capability: club-setup
      x-calls-out: true
      x-body-limit: 14000000
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [logo]
              properties:
                logo: { $ref: "common.yaml#/components/schemas/PictureFile" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    delete:
      operationId: removeLogo
      summary: Go back to Guildhall's logo
      x-access: admin
      x-capability: club-setup
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/shades:
    get:
      operationId: previewShades
      summary: The colour tokens that a brand colour would give
      x-access: admin
      x-capability: club-setup
      parameters:
        - name: color
          in: query
          required: true
          schema: { type: string, maxLength: 40 }
      responses:
        "200":
          description: The tokens.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Shades" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/setup:
    get:
      operationId: getSetup
      summary: A new club's checklist
      x-access: admin
      x-capability: club-setup
      responses:
        "200":
          description: Its steps, in order.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Setup" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/discord:
    get:
      operationId: getDiscordSetup
      summary: The bot's set-up, tried against Discord
      x-access: admin
      x-calls-out: true
      x-capability: discord-bot
      responses:
        "200":
          description: What works, and how to mend the rest.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DiscordSetup" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/discord/resend:
    post:
      operationId: resendToDiscord
      summary: Send the bot's messages, scheduled events and commands again
      x-access: admin
      x-capability: discord-bot
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/admins:
    get:
      operationId: listAdmins
      summary: The admins who have an account, by username
      x-access: admin
      x-capability: club-setup
      responses:
        "200":
          description: The admins.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AdminList" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: addAdmin
      summary: Make a user an admin
      x-access: admin
      x-capability: club-setup
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              required: [user_id]
              properties:
                user_id: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/admins/{userId}:
    delete:
      operationId: removeAdmin
      summary: Remove an admin, unless they are the last or are in ADMIN_DISCORD_IDS
      x-access: admin
      x-capability: club-setup
      parameters:
        - name: userId
          in: path
          required: true
          schema: { $ref: "common.yaml#/components/schemas/Id" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /admin/audit:
    get:
      operationId: listAuditEntries
      summary: What moderators, the board and admins did, newest first
      x-access: admin
      x-capability: admin-tools
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
        - name: area
          in: query
          description: The part of an action before its dot, such as `event`.
          schema: { type: string, maxLength: 40 }
        - name: actor
          in: query
          description: Part of the name of whoever did it.
          schema: { type: string, maxLength: 100 }
        - name: search
          in: query
          description: Part of the summary, or of the username of the user to whom it was done.
          schema: { type: string, maxLength: 100 }
        - name: from
          in: query
          schema: { $ref: "common.yaml#/components/schemas/Day" }
        - name: to
          in: query
          description: Inclusive.
          schema: { $ref: "common.yaml#/components/schemas/Day" }
      responses:
        "200":
          description: One page.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AuditPage" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /club:
    $ref: "shell.yaml#/paths/~1club"
  /user/sync-all-discord-roles:
    $ref: "shell.yaml#/paths/~1user~1sync-all-discord-roles"
  /user/last-role-sync:
    $ref: "shell.yaml#/paths/~1user~1last-role-sync"
  /pokebot/season/info:
    $ref: "pokebot.yaml#/paths/~1pokebot~1season~1info"
  /releases:
    $ref: "releases.yaml#/paths/~1releases"
  /releases/{remote}/promote:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1promote"
  /releases/{remote}/rollback:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1rollback"
  /releases/{remote}/unpin:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1unpin"
  /releases/{remote}/previews:
    $ref: "releases.yaml#/paths/~1releases~1{remote}~1previews"
  /releases/{remote}/health:
    $ref: "health.yaml#/paths/~1releases~1{remote}~1health"
components:
  schemas:
    DiscordCheck:
      type: object
      required: [title, state, message]
      properties:
        title: { type: string }
        state: { type: string, enum: [ok, "off", problem] }
        message: { type: string }
        mend: { type: string, description: What to do about it. }
    DiscordSetup:
      type: object
      required: [checks, hold_ups, invite_url, endpoint_url, channel_url]
      properties:
        checks: { type: array, items: { $ref: "#/components/schemas/DiscordCheck" } }
        hold_ups:
          description: Why some of what the bot keeps in Discord is out of date.
          type: array
          items: { type: string }
        invite_url: { type: string }
        endpoint_url: { type: string }
        channel_url: { type: [string, "null"] }
    AdminUserList:
      type: object
      required: [users]
      properties:
        users: { type: array, items: { $ref: "#/components/schemas/AdminUser" } }
        paging:
          x-capability: admin-tools
          description: Present when a page was asked for. A page past the end gives the last one.
          type: object
          required: [page, pages, matching, total]
          properties:
            page: { type: integer }
            pages: { type: integer }
            matching: { type: integer }
            total: { type: integer }
    AdminUser:
      type: object
      required:
        - id
        - username
        - discord_id
        - is_board
        - is_captain
        - is_mod
        - is_member
        - equipment_tokens
        - rerolls
        - pokebot_pokemon
      properties:
        id: { type: integer }
        username: { type: string }
        nickname: { type: [string, "null"], x-capability: admin-tools }
        discord_id: { type: string }
        is_board: { type: boolean }
        is_captain: { type: boolean }
        is_mod: { type: boolean }
        is_member: { type: boolean }
        equipment_tokens: { type: integer }
        rerolls: { type: integer }
        pokebot_pokemon:
          oneOf:
            - $ref: "#/components/schemas/AdminPartner"
            - type: "null"
    AdminPartner:
      type: object
      required:
        - pokemon_name
        - nick_name
        - pokemon_avatar
        - is_shiny
        - level
        - hp
        - max_hp
        - experience
        - attack
        - defense
        - wins
        - losses
        - training_points
      properties:
        pokemon_name: { type: string }
        nick_name: { type: [string, "null"] }
        pokemon_avatar: { type: string }
        is_shiny: { type: boolean }
        level: { type: integer }
        hp: { type: integer }
        max_hp: { type: integer }
        experience: { type: integer }
        attack: { type: integer }
        defense: { type: integer }
        wins: { type: integer }
        losses: { type: integer }
        training_points: { type: integer }
    XpGrant:
      type: object
      required: [userId, amount]
      properties:
        userId: { $ref: "common.yaml#/components/schemas/Id" }
        amount: { type: integer, minimum: 1, maximum: 10000 }
    TopicList:
      type: object
      required: [topics]
      properties:
        topics:
          type: array
          items:
            type: object
            required: [key, name]
            properties:
              key: { type: string }
              name: { type: string }
    NotificationReach:
      type: object
      required: [success]
      properties:
        success: { type: boolean }
        delivered: { type: boolean, description: Whether anyone got it., x-capability: inbox }
        inboxes: { type: integer, description: How many people got it., x-capability: inbox }
        addressed: { type: integer, description: How many it was for., x-capability: inbox }
    WrittenNotification:
      type: object
      required: [title, message]
      properties:
        title: { type: string, minLength: 1, maxLength: 120 }
        message: { type: string, minLength: 1, maxLength: 1000 }
        topic:
          description: >-
            `general` (if left out), `zephyr`, `events`, `reservations`, `pokebot`, or another key
            from `/admin/topics`.
          type: string
          maxLength: 40
    TestNotification:
      type: object
      required: [title, message]
      properties:
        title: { type: string, minLength: 1, maxLength: 120 }
        message: { type: string, minLength: 1, maxLength: 1000 }
        data:
          type: object
          properties:
            url:
              description: What a click opens. Anything but a path of this site is ignored.
              type: string
              maxLength: 500
    FinishedSeason:
      type: object
      required: [new_season, archived_count]
      properties:
        new_season: { type: integer }
        archived_count: { type: integer }
    PushCounts:
      description: In devices. A push is sent once the push service has accepted it.
      type: object
      required: [sent, pending, failed]
      properties:
        sent: { type: integer }
        pending: { type: integer }
        failed: { type: integer }
    PushDiagnosis:
      type: object
      required: [contact, devices, users_with_devices, own_devices, pushes]
      properties:
        contact: { type: [string, "null"], description: What push services are told to contact. }
        devices: { type: integer }
        users_with_devices: { type: integer }
        own_devices: { type: integer }
        pushes: { $ref: "#/components/schemas/PushCounts" }
    DeliveryList:
      type: object
      required: [deliveries, has_more]
      properties:
        deliveries: { type: array, items: { $ref: "#/components/schemas/Delivery" } }
        has_more: { type: boolean }
    Delivery:
      type: object
      required:
        - id
        - topic
        - title
        - message
        - created_at
        - is_automatic
        - sent_by
        - to_everyone
        - only_to
        - addressed
        - inboxes
        - read
        - pushes
        - problems
      properties:
        id: { type: integer }
        topic:
          description: A topic beyond these shows as `general`, and `topic_name` tells it apart.
          type: string
          enum: [general, zephyr, events, reservations, pokebot]
        topic_name: { type: string, x-capability: apps }
        look: { $ref: "common.yaml#/components/schemas/Look", x-capability: apps }
        title: { type: string }
        message: { type: string }
        created_at: { $ref: "common.yaml#/components/schemas/Instant" }
        is_automatic: { type: boolean }
        sent_by: { type: [string, "null"] }
        to_everyone: { type: boolean }
        only_to: { type: [string, "null"] }
        addressed: { type: integer, description: The people it was meant for. }
        inboxes: { type: integer, description: Those of them who want its topic. }
        read: { type: integer }
        pushes: { $ref: "#/components/schemas/PushCounts" }
        problems:
          type: array
          items:
            type: object
            required: [reason, devices, will_retry]
            properties:
              reason: { type: string }
              devices: { type: integer }
              will_retry: { type: boolean }
    ClubLink:
      description: An http or https address.
      type: [string, "null"]
      maxLength: 500
    ClubSettingsChange:
      description: A setting that is left out stays as it is. Null or an empty text unsets it.
      type: object
      properties:
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
        community_url: { $ref: "#/components/schemas/ClubLink" }
        games_url: { $ref: "#/components/schemas/ClubLink" }
        donation_url: { $ref: "#/components/schemas/ClubLink" }
        repository_url: { $ref: "#/components/schemas/ClubLink" }
        terms_url: { $ref: "#/components/schemas/ClubLink" }
        made_by: { type: [string, "null"], maxLength: 80 }
        welcome:
          description: Plain text, under the home page's heading.
          x-capability: club-setup
          type: [string, "null"]
          maxLength: 1000
        brand_color:
          description: As `#rrggbb`. Both themes take their shades from it.
          x-capability: club-setup
          type: [string, "null"]
          maxLength: 40
        apps:
          description: Whether each is on, by name. One that is left out stays as it is.
          x-capability: club-setup
          type: object
          maxProperties: 100
          additionalProperties: { type: boolean }
        setup_skipped:
          description: The keys of the checklist's steps that the club does without.
          x-capability: club-setup
          type: array
          maxItems: 100
          items: { type: string, maxLength: 60 }
        setup_hidden:
          description: Whether admins are no longer reminded of the checklist.
          x-capability: club-setup
          type: boolean
        require_partner:
          description: Whether people must have a Pokebot partner before they use the other apps.
          x-capability: club-setup
          type: boolean
        season_name: { type: [string, "null"], maxLength: 80 }
        season_ends_on:
          oneOf:
            - $ref: "common.yaml#/components/schemas/Day"
            - type: "null"
    ClubSettingsView:
      type: object
      required: [logo, settings, apps]
      properties:
        logo: { type: [string, "null"], description: Its address. }
        settings: { $ref: "#/components/schemas/ClubSettingsChange" }
        apps: { type: array, items: { $ref: "#/components/schemas/ClubApp" } }
    ClubApp:
      type: object
      required: [name, label, description, is_on, can_turn_off]
      properties:
        name: { type: string }
        label: { type: string }
        description: { type: [string, "null"] }
        is_on: { type: boolean }
        can_turn_off: { type: boolean }
    Shades:
      type: object
      required: [tokens]
      properties:
        tokens:
          description: CSS custom properties and their values.
          type: object
          additionalProperties: { type: string }
    Setup:
      type: object
      required: [steps]
      properties:
        steps: { type: array, items: { $ref: "#/components/schemas/SetupStep" } }
    SetupStep:
      type: object
      required: [key, title, description, path, is_done, is_skipped]
      properties:
        key: { type: string }
        title: { type: string }
        description: { type: string }
        path: { type: string, description: The page where it is done. }
        access:
          description: The role that it takes, where being an admin is not enough.
          type: string
          enum: [moderator, board]
        is_done: { type: boolean }
        is_skipped: { type: boolean }
    SetupReminder:
      x-adds-to: [CurrentUser]
      type: object
      properties:
        is_setting_up:
          description: For an admin, whether to show the checklist's progress.
          type: boolean
          x-capability: club-setup
    AdminList:
      type: object
      required: [admins]
      properties:
        admins: { type: array, items: { $ref: "#/components/schemas/Admin" } }
    Admin:
      type: object
      required: [user_id, username, avatar, in_guild, is_fixed]
      properties:
        user_id: { type: integer }
        username: { type: string }
        avatar: { type: [string, "null"] }
        in_guild: { type: boolean }
        is_fixed: { type: boolean, description: Named in ADMIN_DISCORD_IDS. }
    AuditPage:
      type: object
      required: [entries, page, pages, matching]
      properties:
        entries: { type: array, items: { $ref: "#/components/schemas/AuditRecord" } }
        page: { type: integer }
        pages: { type: integer }
        matching: { type: integer }
        areas:
          x-capability: apps
          type: array
          items: { $ref: "#/components/schemas/AuditArea" }
    AuditArea:
      type: object
      required: [key, label, look]
      properties:
        key: { type: string, description: The part of an action before its dot. }
        label: { type: string }
        look: { $ref: "common.yaml#/components/schemas/Look" }
    AuditRecord:
      type: object
      required: [id, at, action, summary, actor, subject, details]
      properties:
        id: { type: integer }
        at: { $ref: "common.yaml#/components/schemas/Instant" }
        action: { type: string }
        summary: { type: string }
        actor: { type: [string, "null"], description: Null once their account is deleted. }
        subject: { type: [string, "null"], description: The user to whom it was done. }
        details: { type: object, additionalProperties: true }
