// Generated from openapi/ by "npm run generate". Do not edit.

export interface paths {
    "/admin/users": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The club's users with their partners, by username */
        get: operations["listUsers"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/users/points": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add XP to a user's partner */
        post: operations["addXp"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/users/notification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a notification to all users */
        post: operations["notifyEveryone"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/users/notification/user/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a notification to one user */
        post: operations["notifyUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/send-test-notification": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send a notification to the caller's own inbox and devices */
        post: operations["sendTestNotification"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/season/finish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Archive and reset every partner, and start the next season */
        post: operations["finishSeason"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/push": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The state of Web Push on the server */
        get: operations["diagnosePush"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/deliveries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the last 30 days' notifications fared, newest first */
        get: operations["listDeliveries"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/topics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The notification topics of the platform and its apps */
        get: operations["listTopics"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/settings": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The club's settings, and the apps that it can have */
        get: operations["getClubSettings"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /** Change club settings */
        patch: operations["changeClubSettings"];
        trace?: never;
    };
    "/admin/logo": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Upload the club's logo, from which its icons are made */
        put: operations["changeLogo"];
        post?: never;
        /** Go back to Guildhall's logo */
        delete: operations["removeLogo"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/shades": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The colour tokens that a brand colour would give */
        get: operations["previewShades"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/setup": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A new club's checklist */
        get: operations["getSetup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/discord": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The bot's set-up, tried against Discord */
        get: operations["getDiscordSetup"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/discord/resend": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Send the bot's messages, scheduled events and commands again */
        post: operations["resendToDiscord"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/admins": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The admins who have an account, by username */
        get: operations["listAdmins"];
        put?: never;
        /** Make a user an admin */
        post: operations["addAdmin"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/admins/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Remove an admin, unless they are the last or are in ADMIN_DISCORD_IDS */
        delete: operations["removeAdmin"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/admin/audit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What moderators, the board and admins did, newest first */
        get: operations["listAuditEntries"];
        put?: never;
        post?: never;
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
    "/pokebot/season/info": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The season, and whether the caller must update for it */
        get: operations["getSeasonInfo"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Each remote with its releases, newest first. A remote's token sees that remote only. */
        get: operations["listReleases"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/promote": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make a release live, for all or for a part of the users, if it passes the gate */
        post: operations["promoteRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/rollback": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Withdraw the partial release or, without one, return to the release that was live before */
        post: operations["rollBackRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/unpin": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Follow the bundled build again. A remote without one goes offline. */
        post: operations["unpinRemote"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/previews": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** A signed link that runs a release in the browser that opens it */
        post: operations["createReleasePreview"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/health": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A release's errors and vitals, beside those of the one before it */
        get: operations["getReleaseHealth"];
        put?: never;
        post?: never;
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
        DiscordCheck: {
            title: string;
            /** @enum {string} */
            state: "ok" | "off" | "problem";
            message: string;
            /** @description What to do about it. */
            mend?: string;
        };
        DiscordSetup: {
            checks: components["schemas"]["DiscordCheck"][];
            /** @description Why some of what the bot keeps in Discord is out of date. */
            hold_ups: string[];
            invite_url: string;
            endpoint_url: string;
            channel_url: string | null;
        };
        AdminUserList: {
            users: components["schemas"]["AdminUser"][];
            /** @description Present when a page was asked for. A page past the end gives the last one. */
            paging?: {
                page: number;
                pages: number;
                matching: number;
                total: number;
            };
        };
        AdminUser: {
            id: number;
            username: string;
            nickname?: string | null;
            discord_id: string;
            is_board: boolean;
            is_captain: boolean;
            is_mod: boolean;
            is_member: boolean;
            equipment_tokens: number;
            rerolls: number;
            pokebot_pokemon: components["schemas"]["AdminPartner"] | null;
        };
        AdminPartner: {
            pokemon_name: string;
            nick_name: string | null;
            pokemon_avatar: string;
            is_shiny: boolean;
            level: number;
            hp: number;
            max_hp: number;
            experience: number;
            attack: number;
            defense: number;
            wins: number;
            losses: number;
            training_points: number;
        };
        XpGrant: {
            userId: components["schemas"]["Id"];
            amount: number;
        };
        TopicList: {
            topics: {
                key: string;
                name: string;
            }[];
        };
        NotificationReach: {
            success: boolean;
            /** @description Whether anyone got it. */
            delivered?: boolean;
            /** @description How many people got it. */
            inboxes?: number;
            /** @description How many it was for. */
            addressed?: number;
        };
        WrittenNotification: {
            title: string;
            message: string;
            /** @description `general` (if left out), `zephyr`, `events`, `reservations`, `pokebot`, or another key from `/admin/topics`. */
            topic?: string;
        };
        TestNotification: {
            title: string;
            message: string;
            data?: {
                /** @description What a click opens. Anything but a path of this site is ignored. */
                url?: string;
            };
        };
        FinishedSeason: {
            new_season: number;
            archived_count: number;
        };
        /** @description In devices. A push is sent once the push service has accepted it. */
        PushCounts: {
            sent: number;
            pending: number;
            failed: number;
        };
        PushDiagnosis: {
            /** @description What push services are told to contact. */
            contact: string | null;
            devices: number;
            users_with_devices: number;
            own_devices: number;
            pushes: components["schemas"]["PushCounts"];
        };
        DeliveryList: {
            deliveries: components["schemas"]["Delivery"][];
            has_more: boolean;
        };
        Delivery: {
            id: number;
            /**
             * @description A topic beyond these shows as `general`, and `topic_name` tells it apart.
             * @enum {string}
             */
            topic: "general" | "zephyr" | "events" | "reservations" | "pokebot";
            topic_name?: string;
            look?: components["schemas"]["Look"];
            title: string;
            message: string;
            created_at: components["schemas"]["Instant"];
            is_automatic: boolean;
            sent_by: string | null;
            to_everyone: boolean;
            only_to: string | null;
            /** @description The people it was meant for. */
            addressed: number;
            /** @description Those of them who want its topic. */
            inboxes: number;
            read: number;
            pushes: components["schemas"]["PushCounts"];
            problems: {
                reason: string;
                devices: number;
                will_retry: boolean;
            }[];
        };
        /** @description An http or https address. */
        ClubLink: string | null;
        /** @description A setting that is left out stays as it is. Null or an empty text unsets it. */
        ClubSettingsChange: {
            expected?: components["schemas"]["Expected"];
            community_url?: components["schemas"]["ClubLink"];
            games_url?: components["schemas"]["ClubLink"];
            donation_url?: components["schemas"]["ClubLink"];
            repository_url?: components["schemas"]["ClubLink"];
            terms_url?: components["schemas"]["ClubLink"];
            made_by?: string | null;
            /** @description Plain text, under the home page's heading. */
            welcome?: string | null;
            /** @description As `#rrggbb`. Both themes take their shades from it. */
            brand_color?: string | null;
            /** @description Whether each is on, by name. One that is left out stays as it is. */
            apps?: {
                [key: string]: boolean;
            };
            /** @description The keys of the checklist's steps that the club does without. */
            setup_skipped?: string[];
            /** @description Whether admins are no longer reminded of the checklist. */
            setup_hidden?: boolean;
            /** @description Whether people must have a Pokebot partner before they use the other apps. */
            require_partner?: boolean;
            season_name?: string | null;
            season_ends_on?: components["schemas"]["Day"] | null;
        };
        ClubSettingsView: {
            /** @description Its address. */
            logo: string | null;
            settings: components["schemas"]["ClubSettingsChange"];
            apps: components["schemas"]["ClubApp"][];
        };
        ClubApp: {
            name: string;
            label: string;
            description: string | null;
            is_on: boolean;
            can_turn_off: boolean;
        };
        Shades: {
            /** @description CSS custom properties and their values. */
            tokens: {
                [key: string]: string;
            };
        };
        Setup: {
            steps: components["schemas"]["SetupStep"][];
        };
        SetupStep: {
            key: string;
            title: string;
            description: string;
            /** @description The page where it is done. */
            path: string;
            /**
             * @description The role that it takes, where being an admin is not enough.
             * @enum {string}
             */
            access?: "moderator" | "board";
            is_done: boolean;
            is_skipped: boolean;
        };
        SetupReminder: {
            /** @description For an admin, whether to show the checklist's progress. */
            is_setting_up?: boolean;
        };
        AdminList: {
            admins: components["schemas"]["Admin"][];
        };
        Admin: {
            user_id: number;
            username: string;
            avatar: string | null;
            in_guild: boolean;
            /** @description Named in ADMIN_DISCORD_IDS. */
            is_fixed: boolean;
        };
        AuditPage: {
            entries: components["schemas"]["AuditRecord"][];
            page: number;
            pages: number;
            matching: number;
            areas?: components["schemas"]["AuditArea"][];
        };
        AuditArea: {
            /** @description The part of an action before its dot. */
            key: string;
            label: string;
            look: components["schemas"]["Look"];
        };
        AuditRecord: {
            id: number;
            at: components["schemas"]["Instant"];
            action: string;
            summary: string;
            /** @description Null once their account is deleted. */
            actor: string | null;
            /** @description The user to whom it was done. */
            subject: string | null;
            details: {
                [key: string]: unknown;
            };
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
        Id: number;
        /** @description How a notification topic or an audit area is shown. */
        Look: {
            /** @description A name from the Lucide set. */
            icon: string;
            /** @enum {string} */
            tone: "neutral" | "primary" | "accent" | "success" | "warning" | "danger" | "info";
        };
        /** Format: date-time */
        Instant: string;
        /**
         * @description What the editor saw in each field that they change, in the body's own shape. If another
         *     value has been saved there since, the answer is 409 `edit_conflict`. A server with this
         *     capability also takes an `Idempotency-Key` on every write of a signed-in user.
         */
        Expected: {
            [key: string]: unknown;
        };
        /**
         * Format: date
         * @description A calendar date in the club's time zone.
         */
        Day: string;
        /** @description A PNG, JPEG, WebP, GIF, AVIF or SVG file in base64, of up to 10 MB and 60 megapixels. Its operation needs `x-body-limit: 14000000`. */
        PictureFile: string;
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
        RoleSync: {
            finished_at: components["schemas"]["Instant"];
            /** @enum {string} */
            trigger: "admin" | "daily";
            succeeded: boolean;
            members_seen: number;
            users_changed: number;
            error: string | null;
        };
        SeasonInfo: {
            current_season: number;
            user_season: number;
            needs_update: boolean;
            rerolls: number;
            season_name?: string;
            /** Format: date */
            season_ends_on?: string | null;
        };
        /** @description The release that a part of the signed-in users get, or got until it halted. */
        PartialRelease: {
            version: string;
            percent: number;
            /** @description False once it has halted, or fails the gate. */
            isRunning: boolean;
        };
        /** @description Why the gate would refuse the release today. Empty when it fits. */
        ReleaseProblems: string[];
        /** @enum {string} */
        ReleaseFailureKind: "load" | "timeout" | "integrity" | "crash";
        ReleaseSummary: {
            version: string;
            /** @description Bytes in all its files. */
            size: number;
            publishedAt: components["schemas"]["Instant"];
            /** @description Null for a build that came with the server. */
            publishedBy: string | null;
            /** Format: date-time */
            lastLiveAt: string | null;
            /** @description Why it halted as a partial release. */
            haltReason?: string;
            problems: components["schemas"]["ReleaseProblems"];
            failures: {
                kind: components["schemas"]["ReleaseFailureKind"];
                count: number;
                /** @description From the latest report. */
                message: string;
                lastAt: components["schemas"]["Instant"];
            }[];
        };
        RemoteReleases: {
            name: string;
            /** @description The version that browsers get. */
            live: string | null;
            /** @description The team's choice. It differs from `live` when it no longer passes the gate. */
            pinned: string | null;
            bundled: string | null;
            rollbackTo: string | null;
            partial?: components["schemas"]["PartialRelease"];
            releases: components["schemas"]["ReleaseSummary"][];
        };
        RemoteName: string;
        ReleaseVersion: string;
        /**
         * @description LCP and INP are in milliseconds, and CLS is a score.
         * @enum {string}
         */
        VitalName: "LCP" | "INP" | "CLS";
        /**
         * @description Thrown and not caught, a promise that nobody handled, or a failure to render.
         * @enum {string}
         */
        ErrorKind: "uncaught" | "rejection" | "crash";
        ErrorGroup: {
            id: string;
            kind: components["schemas"]["ErrorKind"];
            /** @description Words that could be personal are left out. */
            message: string;
            /** @description `file:line:column`, in the source if the release has source maps. */
            stack: string[];
            count: number;
            lastAt: components["schemas"]["Instant"];
        };
        ReleaseHealth: {
            version: string;
            /** @description Tabs that ran it. */
            visits: number;
            /** @description Signed-in users who ran it in the last 30 days. */
            users: number;
            /** @description Those of them for whom it failed. */
            failingUsers: number;
            /** @description A tab reports each error once. */
            errorCount: number;
            vitals: {
                name: components["schemas"]["VitalName"];
                /** @description Three samples in four were this good or better. */
                p75: number;
                samples: number;
            }[];
            /** @description Groups of like errors, the most frequent first. */
            errors: components["schemas"]["ErrorGroup"][];
        };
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
        /** @description The versions live before and after; null for none. */
        LiveReleaseChange: {
            headers: {
                [name: string]: unknown;
            };
            content: {
                "application/json": {
                    previous: string | null;
                    live: string | null;
                    /** @description The partial release that this took away. */
                    withdrawn?: string;
                };
            };
        };
    };
    parameters: {
        /** @description A repeat with the same key within a day gets the first answer and does nothing. */
        IdempotencyKey: string;
        Id: components["schemas"]["Id"];
        Page: number;
        Remote: components["schemas"]["RemoteName"];
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
    listUsers: {
        parameters: {
            query?: {
                /** @description Part of a username, nickname or Discord id, or of a partner's species or nickname. */
                search?: string;
                /** @description Without it, the answer holds every matching user. */
                page?: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The users. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminUserList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    addXp: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["XpGrant"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    notifyEveryone: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WrittenNotification"];
            };
        };
        responses: {
            /** @description It reaches only those who have its topic on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationReach"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    notifyUser: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WrittenNotification"];
            };
        };
        responses: {
            /** @description It reaches only those who have its topic on. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NotificationReach"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    sendTestNotification: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["TestNotification"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    finishSeason: {
        parameters: {
            query?: {
                /** @description The season to finish. If another is running, the call is refused. */
                season?: components["schemas"]["Id"];
            };
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The season is over. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FinishedSeason"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    diagnosePush: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The diagnosis. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PushDiagnosis"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listDeliveries: {
        parameters: {
            query?: {
                /** @description The id of the last delivery of the previous page. */
                before?: components["schemas"]["Id"];
                /** @description Leaves out the club's automatic notifications. */
                only_written?: boolean;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DeliveryList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listTopics: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The topics. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TopicList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getClubSettings: {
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
                    "application/json": components["schemas"]["ClubSettingsView"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    changeClubSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubSettingsChange"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    changeLogo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    logo: components["schemas"]["PictureFile"];
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    removeLogo: {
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
    previewShades: {
        parameters: {
            query: {
                color: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The tokens. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Shades"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getSetup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its steps, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Setup"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getDiscordSetup: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description What works, and how to mend the rest. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DiscordSetup"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    resendToDiscord: {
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
    listAdmins: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The admins. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AdminList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    addAdmin: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    user_id: components["schemas"]["Id"];
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    removeAdmin: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                userId: components["schemas"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    listAuditEntries: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                /** @description The part of an action before its dot, such as `event`. */
                area?: string;
                /** @description Part of the name of whoever did it. */
                actor?: string;
                /** @description Part of the summary, or of the username of the user to whom it was done. */
                search?: string;
                from?: components["schemas"]["Day"];
                /** @description Inclusive. */
                to?: components["schemas"]["Day"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description One page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AuditPage"];
                };
            };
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
    getSeasonInfo: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Someone without a partner needs no update. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonInfo"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listReleases: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The remotes, by name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        remotes: components["schemas"]["RemoteReleases"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    promoteRelease: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: components["schemas"]["ReleaseVersion"];
                    /** @description The share of signed-in users who get it. Without it, everyone does. */
                    percent?: number;
                };
            };
        };
        responses: {
            200: components["responses"]["LiveReleaseChange"];
            default: components["responses"]["Failure"];
        };
    };
    rollBackRelease: {
        parameters: {
            query?: {
                /** @description The live or partial version to leave. Any other is refused, so that two people do not roll back twice. */
                from?: components["schemas"]["ReleaseVersion"];
            };
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["LiveReleaseChange"];
            default: components["responses"]["Failure"];
        };
    };
    unpinRemote: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["LiveReleaseChange"];
            default: components["responses"]["Failure"];
        };
    };
    createReleasePreview: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    version: components["schemas"]["ReleaseVersion"];
                };
            };
        };
        responses: {
            /** @description The link. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        /** @description A path on the club's site. */
                        path: string;
                        expiresAt: components["schemas"]["Instant"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getReleaseHealth: {
        parameters: {
            query?: {
                /** @description Without it, the partial release, else the live one, else the newest. */
                version?: components["schemas"]["ReleaseVersion"];
            };
            header?: never;
            path: {
                remote: components["parameters"]["Remote"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Both releases. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        release: components["schemas"]["ReleaseHealth"];
                        /** @description The release that it replaced or, if it has not, the live one. */
                        before?: components["schemas"]["ReleaseHealth"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
