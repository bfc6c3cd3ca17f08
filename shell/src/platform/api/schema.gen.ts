// Generated from openapi/ by "npm run generate". Do not edit.

export interface paths {
    "/auth/csrf-token": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Get a token for the `X-CSRF-Token` header, which every call but GET needs */
        get: operations["getCsrfToken"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/login": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Begin a login */
        get: operations["getLoginUrl"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/start": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Begin a login on the club's own address, when it was asked for on another */
        get: operations["startLogin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/callback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Discord's redirect URI */
        get: operations["finishLogin"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/refresh": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Exchange a login code for a session or, without a code, renew the session */
        post: operations["refreshSession"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/auth/logout": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Revoke this browser's session */
        post: operations["logout"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/club": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The club's public settings */
        get: operations["getClub"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/live": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Hear which topics change */
        get: operations["streamChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The signed-in user */
        get: operations["getCurrentUser"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Another user, as far as they show themselves to the caller */
        get: operations["getUserById"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/profile": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's profile */
        get: operations["getProfile"];
        put?: never;
        /** Change the profile fields that are sent */
        post: operations["saveProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's theme */
        get: operations["getAppearance"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Change the appearance settings that are sent */
        post: operations["saveAppearance"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/committee-roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's other Discord roles, highest first */
        get: operations["getCommitteeRoles"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/connect-discord": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Begin authorising the caller's own Discord account again */
        get: operations["connectDiscord"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sync-discord-roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read the caller's roles from Discord */
        post: operations["syncDiscordRoles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sync-all-discord-roles": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Read everyone's roles from Discord, changing nothing unless all of it is read */
        post: operations["syncAllDiscordRoles"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/last-role-sync": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the last sync of everyone's roles went */
        get: operations["getLastRoleSync"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sessions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Where the caller is signed in, most recently used first */
        get: operations["listSessions"];
        put?: never;
        post?: never;
        /** End all of the caller's sessions but this one, and their pushes */
        delete: operations["endOtherSessions"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/sessions/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /**
         * End another of the caller's sessions, and its pushes
         * @description One that has ended already is no error. The current one ends by logging out.
         */
        delete: operations["endSession"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/data": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everything stored about the caller */
        get: operations["exportUserData"];
        put?: never;
        post?: never;
        /** Delete the caller's account */
        delete: operations["deleteAccount"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/preferences": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Which topics the caller is notified of */
        get: operations["listNotificationPreferences"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/preferences/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Turn one notification type on or off */
        patch: operations["setNotificationPreference"];
        trace?: never;
    };
    "/notifications/discord": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Whether the club's Discord bot sends the caller their notifications */
        get: operations["getDirectMessages"];
        /** Turn direct messages on or off */
        put: operations["setDirectMessages"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/public-key": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The club's VAPID key, which a browser subscribes with */
        get: operations["getPushKey"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/devices": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's push devices */
        get: operations["listPushDevices"];
        put?: never;
        /** Push to this browser, in place of whoever it was bound to */
        post: operations["registerPushDevice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/devices/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Stop pushing to one of the caller's devices */
        delete: operations["removePushDevice"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/inbox": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's notifications, newest first */
        get: operations["listInbox"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/inbox/unread": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many of the caller's notifications are unread */
        get: operations["countUnread"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/notifications/inbox/read": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Mark the notifications up to an id as read */
        post: operations["markInboxRead"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/user/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Report someone's profile to the moderators
         * @description A second report replaces the caller's first, while that is open.
         */
        post: operations["reportProfile"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The people whose open reports wait on the caller, longest wait first */
        get: operations["listOpenReports"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find people by username, nickname, name or what an app knows them by */
        get: operations["searchPeopleToModerate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/users/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What a person has written about themselves, their open reports and their record */
        get: operations["getModerationFile"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/users/{id}/suspension": {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Suspend someone of a lower rank, or change their suspension */
        post: operations["suspendUser"];
        /** End a suspension. Without one, nothing happens */
        delete: operations["liftSuspension"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/users/{id}/reset": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Empty fields of the profile of someone of a lower rank */
        post: operations["resetProfileTexts"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/moderation/users/{id}/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Close a person's open reports, and do nothing else */
        delete: operations["dismissReports"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/failures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A browser reports that a release did not run */
        post: operations["reportReleaseFailure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/reports": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A browser reports that it ran a release, and how that went */
        post: operations["reportReleaseHealth"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
        DirectMessages: {
            /** @description The club has set up its bot. */
            available: boolean;
            enabled: boolean;
            /** @description They were turned off because Discord would not deliver one. */
            was_refused: boolean;
        };
        Club: {
            name: string;
            time_zone: string;
            /** @description With `apps` among them, each app that the club has is listed as `app:NAME`. */
            capabilities: string[];
            demo: boolean;
            links: {
                community: string | null;
                games: string | null;
                donation: string | null;
                repository: string | null;
                terms: string | null;
            };
            made_by: string | null;
            welcome?: string | null;
            brand_color?: string | null;
            /** @description Its address. */
            logo?: string | null;
            season: {
                name: string | null;
                /** Format: date */
                ends_on: string | null;
            };
        };
        CurrentUser: {
            id: number;
            discord_id: string;
            username: string;
            name: string | null;
            nickname: string | null;
            email: string | null;
            bio: string | null;
            /** @description The URL of the picture to show. */
            avatar: string | null;
            /** @description The URL of the Discord avatar. */
            discord_avatar: string | null;
            /** @description The URL of the partner's avatar. */
            profile_picture: string | null;
            /** Format: date-time */
            discord_joined_at: string | null;
            is_board: boolean;
            is_mod: boolean;
            is_member: boolean;
            is_captain: boolean;
            is_admin?: boolean;
            in_guild?: boolean;
            /** @description Only there while the user is suspended. */
            suspension?: components["schemas"]["Suspension"];
            equipment_tokens: number;
            pokemon_name: string | null;
            show_badges: boolean;
            show_stats: boolean;
            showName: boolean;
        };
        /** @description Roles and tokens read as none when the user has Show Badges off. */
        UserDetail: {
            id: components["schemas"]["Id"];
            username: string;
            /** @description Null unless Show Name is on, or the caller is a moderator or on the board. */
            name: string | null;
            nickname: string | null;
            bio: string | null;
            avatar: string | null;
            profile_picture: string | null;
            is_board: boolean;
            is_mod: boolean;
            is_captain: boolean;
            is_member: boolean;
            /** Format: date-time */
            discord_joined_at: string | null;
            equipment_tokens: number;
        };
        Profile: {
            bio: string;
            name: string;
            nickname: string;
            email: string;
            showBadges: boolean;
            showName: boolean;
        };
        /**
         * @description The empty string or null clears a text. The bounds here are outer ones: the club's profile
         *     rules are stricter, and their refusals name the rule.
         */
        ProfileChange: {
            expected?: components["schemas"]["Expected"];
            bio?: string | null;
            name?: string | null;
            nickname?: string | null;
            email?: string | null;
            showBadges?: boolean;
            showName?: boolean;
        };
        /** @enum {string} */
        ThemeSetting: "light" | "dark" | "system";
        Appearance: {
            theme: components["schemas"]["ThemeSetting"];
            accentColor: string;
        };
        AppearanceChange: {
            expected?: components["schemas"]["Expected"];
            theme?: components["schemas"]["ThemeSetting"];
            accentColor?: string;
        };
        CommitteeRole: {
            id: string;
            name: string;
            /** @description RGB as one number, or 0 for no colour. */
            color: number;
            position: number;
        };
        RoleSync: {
            finished_at: components["schemas"]["Instant"];
            /** @enum {string} */
            trigger: "admin" | "daily";
            succeeded: boolean;
            members_seen: number;
            users_changed: number;
            error: string | null;
        };
        NotificationPreference: {
            id: number;
            notification_type_id: number;
            notification_type_name: string;
            look?: components["schemas"]["Look"];
            description: string;
            enabled: boolean;
        };
        /** @description A browser's subscription, as its `toJSON()` gives it. */
        PushSubscription: {
            endpoint: string;
            expirationTime?: number | null;
            keys: {
                p256dh: string;
                auth: string;
            };
        };
        SignedInDevice: {
            id: components["schemas"]["Id"];
            browser: string | null;
            platform: string | null;
            created_at: components["schemas"]["Instant"];
            /**
             * Format: date-time
             * @description To within half an hour.
             */
            last_active: string;
            expires_at: components["schemas"]["Instant"];
            current: boolean;
        };
        OwnDevice: {
            /** @description The push subscription of this browser, which is kept. */
            push_endpoint?: string;
        };
        PushDevice: {
            id: components["schemas"]["Id"];
            endpoint: string;
            created_at: components["schemas"]["Instant"];
            /** Format: date-time */
            last_used: string | null;
            /** @description The operating system, to tell two devices with the same browser apart. */
            platform?: string | null;
        };
        InboxEntry: {
            id: components["schemas"]["Id"];
            topic: string;
            look?: components["schemas"]["Look"];
            title: string;
            message: string;
            url: string | null;
            created_at: components["schemas"]["Instant"];
            read: boolean;
        };
        Failure: {
            /** @description A sentence for a person. */
            error: string;
            /** @description A stable name for a program. */
            code: string;
            /** @description The path of the refused field, as in `questions.0.label`. */
            field?: string;
            /** @description With `suspended`, the moderator's words. */
            reason?: string;
            /** @description With `suspended`, the last day. */
            until?: string | null;
            /** @description With `edit_conflict`, the saved value of each such field, by its path. */
            conflicts?: {
                [key: string]: unknown;
            };
        };
        /** Format: date-time */
        Instant: string;
        Suspension: {
            reason: string;
            since: components["schemas"]["Instant"];
            /**
             * Format: date
             * @description Its last day.
             */
            until: string | null;
        };
        Id: number;
        /**
         * @description What the editor saw in each field that they change, in the body's own shape. If another
         *     value has been saved there since, the answer is 409 `edit_conflict`. A server with this
         *     capability also takes an `Idempotency-Key` on every write of a signed-in user.
         */
        Expected: {
            [key: string]: unknown;
        };
        /** @description How a notification topic or an audit area is shown. */
        Look: {
            /** @description A name from the Lucide set. */
            icon: string;
            /** @enum {string} */
            tone: "neutral" | "primary" | "accent" | "success" | "warning" | "danger" | "info";
        };
        ModerationReason: string;
        ModeratedPerson: {
            id: number;
            username: string;
            nickname: string | null;
            name: string | null;
            avatar: string | null;
            /** @enum {string} */
            rank: "member" | "moderator" | "board" | "admin";
            suspension: components["schemas"]["Suspension"] | null;
        };
        ProfileText: {
            field: string;
            label: string;
            text: string | null;
        };
        ProfileReport: {
            id: number;
            /** @description A username. */
            reporter: string;
            reason: string;
            at: components["schemas"]["Instant"];
            /** @description The profile as it was then. */
            texts: components["schemas"]["ProfileText"][];
        };
        ModerationFile: {
            person: components["schemas"]["ModeratedPerson"];
            texts: components["schemas"]["ProfileText"][];
            reports: components["schemas"]["ProfileReport"][];
            /** @description The last 50 measures, newest first. */
            record: {
                id: number;
                at: components["schemas"]["Instant"];
                by: string;
                summary: string;
                reason: string | null;
            }[];
        };
        RemoteName: string;
        ReleaseVersion: string;
        /** @enum {string} */
        ReleaseFailureKind: "load" | "timeout" | "integrity" | "crash";
        /**
         * @description Thrown and not caught, a promise that nobody handled, or a failure to render.
         * @enum {string}
         */
        ErrorKind: "uncaught" | "rejection" | "crash";
        ReportedError: {
            kind: components["schemas"]["ErrorKind"];
            message: string;
            /** @description The stack's places in the release's own scripts, innermost first. */
            frames: {
                /** @description A path in the release. */
                file: string;
                line: number;
                column: number;
            }[];
        };
        /**
         * @description LCP and INP are in milliseconds, and CLS is a score.
         * @enum {string}
         */
        VitalName: "LCP" | "INP" | "CLS";
    };
    responses: {
        /**
         * @description 400 bad input, 401 signed out, 403 not allowed, 404 unknown, 409 a club rule or a race,
         *     413 too large, 429 too fast, 502 Discord failed, 503 the database is away.
         */
        Failure: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": components["schemas"]["Failure"];
            };
        };
        /** @description Done. */
        Success: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    success: boolean;
                };
            };
        };
    };
    parameters: {
        /** @description A path of this site to return to. Anything else is ignored. */
        LoginRedirect: string;
        Id: components["schemas"]["Id"];
        Page: number;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    getCsrfToken: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A token that is good in this browser for 25 minutes. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        csrf_token: string;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getLoginUrl: {
        parameters: {
            query?: {
                /** @description A path of this site to return to. Anything else is ignored. */
                redirect?: components["parameters"]["LoginRedirect"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where to send the browser. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        login_url: string;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    startLogin: {
        parameters: {
            query?: {
                /** @description A path of this site to return to. Anything else is ignored. */
                redirect?: components["parameters"]["LoginRedirect"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To Discord. */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    finishLogin: {
        parameters: {
            query?: {
                code?: string;
                state?: string;
                error?: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /**
             * @description To `/auth-success` with a single-use `code`, or with an `error`: `access_denied`,
             *     `expired`, `wrong_account` or `discord_unavailable`. Either may carry `redirect`.
             */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    refreshSession: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    code?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    logout: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": {
                    /** @description This device's push subscription, which is unbound too. */
                    push_endpoint?: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getClub: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Club"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    streamChanges: {
        parameters: {
            query?: {
                /** @description Answer 401 to a caller who is not signed in, in place of a visitor's stream. */
                signed_in?: boolean;
                /** @description Topics whose data a signed-in caller wants. */
                data?: string[];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Server-Sent Events. A plain message names a topic, and a `data` event holds its topic and data as JSON. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/event-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCurrentUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["CurrentUser"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getUserById: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The user. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        user: components["schemas"]["UserDetail"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The profile. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Profile"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    saveProfile: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ProfileChange"];
            };
        };
        responses: {
            /** @description The profile as saved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        success: boolean;
                        profile: components["schemas"]["Profile"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getAppearance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The settings. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Appearance"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    saveAppearance: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AppearanceChange"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getCommitteeRoles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The roles. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        committee_roles: components["schemas"]["CommitteeRole"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    connectDiscord: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Where to send the browser. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        connect_url: string;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    syncDiscordRoles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    syncAllDiscordRoles: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getLastRoleSync: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The outcome, or null before the first sync. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sync: components["schemas"]["RoleSync"] | null;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to 50 sessions. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        sessions: components["schemas"]["SignedInDevice"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    endOtherSessions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OwnDevice"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    endSession: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: {
            content: {
                "application/json": components["schemas"]["OwnDevice"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    exportUserData: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One section for each kind of record. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        [key: string]: unknown;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteAccount: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The caller's username, typed as confirmation. */
                    username: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    listNotificationPreferences: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One preference for each topic. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        preferences: components["schemas"]["NotificationPreference"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    setNotificationPreference: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    enabled: boolean;
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getDirectMessages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Their choice. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DirectMessages"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    setDirectMessages: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    enabled: boolean;
                };
            };
        };
        responses: {
            /** @description Their choice. Turning them on sends a first one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DirectMessages"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPushKey: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The key, in base64url. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        public_key: string;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPushDevices: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The devices, oldest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        devices: components["schemas"]["PushDevice"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    registerPushDevice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PushSubscription"];
            };
        };
        responses: {
            /** @description The device. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushDevice"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    removePushDevice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    listInbox: {
        parameters: {
            query?: {
                /** @description The id of the last notification of the previous page. */
                before?: components["schemas"]["Id"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to 20 notifications. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        notifications: components["schemas"]["InboxEntry"][];
                        has_more: boolean;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    countUnread: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The count. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        unread: number;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    markInboxRead: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description The oldest to mark. Without it, all up to `up_to` are. */
                    from?: components["schemas"]["Id"];
                    up_to: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    reportProfile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: components["schemas"]["ModerationReason"];
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    listOpenReports: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ten a page. `total` counts people. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cases: {
                            person: components["schemas"]["ModeratedPerson"];
                            reports: components["schemas"]["ProfileReport"][];
                        }[];
                        total: number;
                        page: number;
                        pages: number;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    searchPeopleToModerate: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                search?: string;
                /** @description Only those who are suspended now. */
                suspended?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Ten a page, by username. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        people: components["schemas"]["ModeratedPerson"][];
                        total: number;
                        page: number;
                        pages: number;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getModerationFile: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Reports and record are empty for a person whose reports the caller does not handle. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ModerationFile"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    suspendUser: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    reason: components["schemas"]["ModerationReason"];
                    /**
                     * Format: date
                     * @description Its last day. Without one it lasts until it is lifted.
                     */
                    until?: string | null;
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    liftSuspension: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    resetProfileTexts: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    /** @description Of `nickname`, `name`, `bio` and those of apps, such as `partner_nickname`. */
                    fields: string[];
                    reason: components["schemas"]["ModerationReason"];
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    dismissReports: {
        parameters: {
            query?: {
                /** @description The newest report that the caller has read. Later ones stay open. */
                through?: components["schemas"]["Id"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    reportReleaseFailure: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    remote: components["schemas"]["RemoteName"];
                    version: components["schemas"]["ReleaseVersion"];
                    kind: components["schemas"]["ReleaseFailureKind"];
                    message: string;
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    reportReleaseHealth: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    remote: components["schemas"]["RemoteName"];
                    version: components["schemas"]["ReleaseVersion"];
                    /** @description True in a tab's first report of this release. */
                    isNewVisit?: boolean;
                    error?: components["schemas"]["ReportedError"];
                    vital?: {
                        name: components["schemas"]["VitalName"];
                        value: number;
                    };
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
}
