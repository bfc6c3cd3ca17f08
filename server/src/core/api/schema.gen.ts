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
    "/place": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The board's size and pace, and the caller's allowance */
        get: operations["getPlace"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The picture */
        get: operations["getPlaceBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/changes": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What changed after a version of the picture */
        get: operations["listPlaceChanges"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/pixels": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Who placed a pixel */
        get: operations["getPlacePixel"];
        put?: never;
        /**
         * Place a pixel
         * @description Placing the colour that a pixel has costs nothing and changes nothing. The answer is 409 with
         *     `no_pixels_left` or `board_frozen`.
         */
        post: operations["placePixel"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/timelapse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How the picture came about, without what was reverted */
        get: operations["getPlaceTimelapse"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/reverts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Revert a person's pixels
         * @description Each pixel of theirs that still shows goes back to the last colour that someone else gave it.
         *     The answer is 403 for anyone else of the caller's rank or above.
         */
        post: operations["revertPlaceUser"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/area-reverts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Put an area back as it was */
        post: operations["revertPlaceArea"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/freeze": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Freeze the board, or open it again */
        put: operations["freezePlace"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/settings": {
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
        /**
         * Change the board's size or pace
         * @description The top left corner stays put. What a smaller size cuts off comes back with a larger one.
         */
        patch: operations["changePlaceSettings"];
        trace?: never;
    };
    "/place/archives": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Past boards, newest first */
        get: operations["listPlaceArchives"];
        put?: never;
        /** Archive the board and start a blank one */
        post: operations["archivePlace"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/archives/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Delete a past board */
        delete: operations["deletePlaceArchive"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/archives/{id}/board": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A past board's picture */
        get: operations["getPlaceArchiveBoard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/place/archives/{id}/timelapse": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How a past board came about */
        get: operations["getPlaceArchiveTimelapse"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's partner */
        get: operations["getPokebot"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/stats": {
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
        /** Spend a training point on a stat */
        patch: operations["trainStat"];
        trace?: never;
    };
    "/pokebot/stats/chart": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Draw six stats as a radar chart */
        post: operations["drawStatsChart"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/avatar": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Pick one of the partner's twelve avatars */
        post: operations["setAvatar"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/nickname": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give the partner a nickname, or take it away */
        put: operations["setPartnerNickname"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/level-up/seen": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Record that a level-up has been shown */
        post: operations["markLevelUpSeen"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/choose": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The three Pokémon on offer as a first partner */
        get: operations["getPartnerOffers"];
        put?: never;
        /** Take one of the offers, for good */
        post: operations["choosePartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/reroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** How many rerolls the caller has left */
        get: operations["getRerolls"];
        put?: never;
        /** Spend the reroll on three new offers */
        post: operations["rerollPartnerOffers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/season/choose": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Where the caller is in the season update
         * @description Refused with `no_partner`, in a sentence containing "no pokemon", without a partner.
         */
        get: operations["getSeasonChoice"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/season/choose/keep": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take the current partner into the new season */
        post: operations["keepPartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/season/choose/decide-new": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Give up keeping the partner, and get offers */
        post: operations["decideOnNewPartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/season/choose/select": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take one of the offers into the new season */
        post: operations["selectSeasonPartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/season/reroll": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Spend the season's reroll on three new offers */
        post: operations["rerollSeasonOffers"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/season/winners": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The top three of past seasons */
        get: operations["listSeasonWinners"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/leaderboard": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Partners by season XP */
        get: operations["getLeaderboard"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/wordle": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shared round of Wordle */
        get: operations["getWordleGame"];
        put?: never;
        /**
         * Make the day's Wordle guess
         * @description Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `already_guessed`, `round_over`, `no_partner`.
         */
        post: operations["guessWordle"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/wordle/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone's guesses in the Wordle round */
        get: operations["listWordleGuesses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/wordle/answer": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The word of a round that has ended
         * @description Refused with `round_open` until then.
         */
        get: operations["getWordleAnswer"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/wordle/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rounds of Wordle */
        get: operations["getWordleHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/names": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The names that may be guessed in Sentry Duty and Rescue Call */
        get: operations["listPokemonNames"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/footprint": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shared round of Sentry Duty */
        get: operations["getFootprintGame"];
        put?: never;
        /**
         * Make the day's Sentry Duty guess
         * @description Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `already_guessed`, `round_over`, `no_partner`.
         */
        post: operations["guessFootprint"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/footprint/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone's guesses in the Sentry Duty round */
        get: operations["listFootprintGuesses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/footprint/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview a Sentry Duty guess */
        post: operations["previewFootprintGuess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/footprint/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rounds of Sentry Duty */
        get: operations["getFootprintHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/cries": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The shared round of Rescue Call */
        get: operations["getCriesGame"];
        put?: never;
        /**
         * Make the day's Rescue Call guess
         * @description Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `already_guessed`, `round_over`, `no_partner`.
         */
        post: operations["guessCries"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/cries/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Everyone's guesses in the Rescue Call round */
        get: operations["listCriesGuesses"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/cries/query": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Preview a Rescue Call guess */
        post: operations["previewCriesGuess"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/cries/sound/{guess_name}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** A Pokémon's cry, or a round's mystery cry */
        get: operations["getCry"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/cries/history": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Rounds of Rescue Call */
        get: operations["getCriesHistory"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/practice/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The caller's practice round */
        get: operations["getPracticeRound"];
        put?: never;
        /** Start a new practice round */
        post: operations["startPracticeRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/practice/{game}/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Guess in the practice round */
        post: operations["guessInPractice"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/today": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the caller can still play today */
        get: operations["getToday"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/daily/{game}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * The caller's own round of the day
         * @description The puzzle is the same for everyone until the club's midnight.
         */
        get: operations["getDailyRound"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/daily/{game}/guesses": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Guess in the daily round
         * @description Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `round_over`, `no_partner`.
         */
        post: operations["guessInDailyRound"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/evolution": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** What the caller's partner can evolve into */
        get: operations["getEvolutions"];
        put?: never;
        /**
         * Evolve the partner, for good
         * @description Refused with `cannot_evolve` or `level_too_low`.
         */
        post: operations["evolvePartner"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/raid": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** This week's boss */
        get: operations["getRaid"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/pokebot/raid/attack": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Make the day's attack on the boss
         * @description Refused with `already_attacked`, `raid_over` or `no_partner`.
         */
        post: operations["attackRaid"];
        delete?: never;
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
    "/releases/preview": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** The target of a preview link. Runs its release in this browser. */
        get: operations["startReleasePreview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/preview/exit": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Return this browser to the live releases */
        get: operations["endReleasePreview"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/releases/{remote}/versions": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Store a build. The same files always get the same version. */
        post: operations["publishRelease"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/remotes/{remote}/topics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Tell open tabs that the live topic `services/{remote}/{topic}` has changed */
        post: operations["raiseServiceTopic"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/remotes/{remote}/notifications": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Notify members who have the General topic on, in their inbox and by push */
        post: operations["notifyFromService"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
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
    "/zephyr/events": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events that have not been confirmed */
        get: operations["listEvents"];
        put?: never;
        /** Create an event, or one a week */
        post: operations["createEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/agenda": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the list of events a page at a time */
        get: operations["getAgenda"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/mine": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the coming events that one has joined, and what one has to confirm */
        get: operations["getOwnEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/search": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find events by their words, past ones too */
        get: operations["searchEvents"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/month": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events that touch a month */
        get: operations["getEventMonth"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/drafts": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the drafts */
        get: operations["listDrafts"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/import": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Make drafts of a spreadsheet's rows */
        post: operations["importEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/template.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download a spreadsheet to fill in and import */
        get: operations["getImportTemplate"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/figures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count events held, turnout and members */
        get: operations["getFigures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/figures.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download the figures for a spreadsheet */
        get: operations["exportFigures"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/join": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Join an event, or its waitlist when it is full */
        post: operations["joinEvent"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/leave": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave an event or its waitlist */
        delete: operations["leaveEvent"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/covers": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Upload a picture for an event
         * @description It is deleted unless an event takes it as its `cover` within a minute.
         */
        post: operations["uploadCover"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/publish": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Publish drafts together, in one announcement
         * @description An event that is published already is left as it is.
         */
        post: operations["publishEvents"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one event, also after it was confirmed */
        get: operations["getEvent"];
        put?: never;
        /** Confirm a passed event and pay its attendees XP */
        post: operations["confirmEvent"];
        /** Delete an event */
        delete: operations["deleteEvent"];
        options?: never;
        head?: never;
        /**
         * Edit an event
         * @description Fields that are left out stay as they are. With `following`, the later dates of its series get the fields that are sent, and a new date moves each by as many days.
         */
        patch: operations["updateEvent"];
        trace?: never;
    };
    "/zephyr/events/{id}/answers": {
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
        /** Change one's answers, until the event starts */
        patch: operations["changeAnswers"];
        trace?: never;
    };
    "/zephyr/events/{id}/messages": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Write to everyone who is coming
         * @description They are notified, and the message stays on the event's page for them. An event has 50 at most.
         */
        post: operations["messageAttendees"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/tickets/{ticket}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find out whose ticket this is */
        get: operations["readTicket"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download attendees and waitlist, with answers and seats */
        get: operations["exportAttendees"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List attendees and waitlist, with their answers */
        get: operations["listGuests"];
        put?: never;
        /**
         * Add someone who came without signing up
         * @description Works from the day of the event until it is confirmed, whatever its capacity.
         */
        post: operations["addWalkIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees/{userId}/check-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Check someone in at the door
         * @description Works from the first day of the event until it is confirmed.
         */
        put: operations["checkInGuest"];
        post?: never;
        /** Take a check-in back */
        delete: operations["undoGuestCheckIn"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/attendees/{userId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /**
         * Give someone a place, and tell them
         * @description Whatever the capacity, and ahead of the waitlist.
         */
        put: operations["givePlace"];
        post?: never;
        /** Remove an attendee */
        delete: operations["removeAttendee"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/people": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find a walk-in by name */
        get: operations["findPeople"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download one event for a calendar app */
        get: operations["getEventCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/seats": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read an event's seat plan */
        get: operations["getSeats"];
        /** Draw or redraw an event's room */
        put: operations["drawSeats"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/seats/{seatId}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Take a seat as an attendee, giving up any other */
        post: operations["takeSeat"];
        /** Give up one's seat */
        delete: operations["freeSeat"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/events/{id}/seats/{seatId}/holder": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        /** Give a free seat to an attendee, or free a taken one */
        put: operations["assignSeat"];
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/seat-plans": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events that have a plan and have not ended */
        get: operations["listSeatPlans"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/rooms": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the events whose room can be reused */
        get: operations["listRooms"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/calendar.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscribe to the club's events */
        get: operations["getClubCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/feed": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the address of one's private feed */
        get: operations["getFeed"];
        put?: never;
        /** Make a private feed address, revoking the previous one */
        post: operations["createFeed"];
        /** Revoke one's private feed */
        delete: operations["revokeFeed"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/feed.ics": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Subscribe to one person's events and reservations */
        get: operations["getPrivateCalendar"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List one's own reservations, and those of one's teams */
        get: operations["listReservations"];
        put?: never;
        /** Reserve equipment for a training day */
        post: operations["createReservation"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/date": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what is left on a day, and who has booked */
        get: operations["getDayAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/calendar/notraining": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the closed days, from this week on */
        get: operations["listNoTrainingDates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/calendar/available": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read what is left on the open training days of the next five weeks */
        get: operations["getCalendarAvailability"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Cancel one's own reservation */
        delete: operations["cancelReservation"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/{id}/payment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /**
         * Read what a refund is worked out from
         * @description For the reservation's holder and the board.
         */
        get: operations["getPayment"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/admin/{id}": {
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
         * Cancel someone else's reservation, with a refund
         * @description The caller's own is cancelled by the holder's rule.
         */
        delete: operations["cancelReservationAsBoard"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/rules": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read the club's rules for training */
        get: operations["getRules"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        /**
         * Change the club's rules
         * @description A key that is left out stays, at any depth, and `slots` is replaced whole. No reservation is cancelled and no token is taken.
         */
        patch: operations["updateRules"];
        trace?: never;
    };
    "/zephyr/rules/reservations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List every coming reservation, and why it no longer fits the rules */
        get: operations["listComingReservations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reservations/{id}/check-in": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Check in to a reservation
         * @description For its holder, its team and the board, from half an hour before the start. Checking in twice changes nothing.
         */
        post: operations["checkIn"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/no-shows": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reservations that were released because nobody checked in */
        get: operations["listNoShows"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/teams": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List one's teams, or for the board all of them */
        get: operations["listTeams"];
        put?: never;
        /** Start a team, as its captain */
        post: operations["createTeam"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/teams/candidates": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Find people in the club's Discord server for a roster */
        get: operations["findTeammates"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/teams/{id}": {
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
         * Disband a team
         * @description For its captain and the board. Its standing bookings end, and other reservations stay with whoever made them.
         */
        delete: operations["deleteTeam"];
        options?: never;
        head?: never;
        /**
         * Rename a team, replace its roster or hand it over
         * @description For its captain and the board.
         */
        patch: operations["updateTeam"];
        trace?: never;
    };
    "/zephyr/teams/{id}/membership": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** Leave a team */
        delete: operations["leaveTeam"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/standing": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Grant a team a weekly slot for a term
         * @description It costs no tokens, and skips days that are closed, full or past.
         */
        post: operations["createStanding"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/standing/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        post?: never;
        /** End a standing booking, and free its coming weeks */
        delete: operations["deleteStanding"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/schedule": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read whole weeks of training days in one call */
        get: operations["getSchedule"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/watches/{date}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /**
         * Ask to be told when a place frees up
         * @description For a day that the caller could book, and equipment that is fully booked on it. The wait for each item ends with its notification, and all of it when the caller books that day.
         */
        post: operations["watchDay"];
        /** Stop waiting for a place */
        delete: operations["unwatchDay"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read one's own token ledger */
        get: operations["getOwnLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens/holders": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List everyone who holds tokens */
        get: operations["listTokenHolders"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens/holders/{id}": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Read a holder's token ledger */
        get: operations["getHolderLedger"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/tokens/holders/{id}/corrections": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        get?: never;
        put?: never;
        /** Add or take tokens, with a reason */
        post: operations["correctTokens"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/equipment": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List all equipment, retired too */
        get: operations["listEquipment"];
        put?: never;
        /** Add equipment */
        post: operations["createEquipment"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/equipment/{id}": {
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
        /**
         * Rename, restock, retire or bring back equipment
         * @description Refused with `would_overbook` unless `cancel_reservations` lists every reservation that the change displaces. Those are cancelled and refunded, and their holders are told.
         */
        patch: operations["updateEquipment"];
        trace?: never;
    };
    "/zephyr/equipment/{id}/impact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reservations that a lower amount would displace */
        get: operations["previewStockChange"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/closures": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the closures that have not ended */
        get: operations["listClosures"];
        put?: never;
        /**
         * Close one day or a range
         * @description Reservations on those days, from today on, are cancelled and refunded. Days that were closed already move to this closure.
         */
        post: operations["createClosure"];
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/closures/impact": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List the reservations that a closure would cancel */
        get: operations["previewClosure"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/closures/{id}": {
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
         * Reopen the days of a closure
         * @description Cancelled reservations do not come back, and days that have passed stay closed.
         */
        delete: operations["deleteClosure"];
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/cancellations": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** List same-day cancellations with their reasons */
        get: operations["listLateCancellations"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/usage": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Count the units reserved, by day and equipment */
        get: operations["getUsage"];
        put?: never;
        post?: never;
        delete?: never;
        options?: never;
        head?: never;
        patch?: never;
        trace?: never;
    };
    "/zephyr/reports/reservations.csv": {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        /** Download reservations, cancelled ones too, for a spreadsheet */
        get: operations["exportReservations"];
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
            /** @description The club uses no tokens, so `equipment_tokens` is a balance that rests. */
            tokens_off?: boolean;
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
        ModerationReason: string;
        Suspension: {
            reason: string;
            since: components["schemas"]["Instant"];
            /**
             * Format: date
             * @description Its last day.
             */
            until: string | null;
        };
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
        /** @description Counted from 0 at the top left. It must be on the board. */
        PlaceCoordinate: number;
        PlacePixel: {
            x: components["schemas"]["PlaceCoordinate"];
            y: components["schemas"]["PlaceCoordinate"];
            /** @description An index into the palette. */
            color: number;
        };
        PlaceAllowance: {
            pixels_left: number;
            /**
             * Format: date-time
             * @description Null while the caller holds as many as they can.
             */
            next_pixel_at: string | null;
        };
        PlaceState: components["schemas"]["PlaceAllowance"] & {
            width: number;
            height: number;
            /** @description Colours as `#rrggbb`. An unpainted pixel has the first. */
            palette: string[];
            seconds_per_pixel: number;
            max_pixels: number;
            frozen: boolean;
            version: number;
        };
        /** @description Painted onto the version before it, these pixels give this version. */
        PlaceChange: {
            version: number;
            pixels: components["schemas"]["PlacePixel"][];
        };
        PlaceCatchUp: {
            /** @description Null after a revert, a new size or over 500 changes. Fetch the board then. */
            changes: components["schemas"]["PlaceChange"][] | null;
        };
        PlacePixelOrigin: {
            color: number;
            /**
             * Format: date-time
             * @description Null for an unpainted pixel.
             */
            placed_at: string | null;
            /** @description Null for an unpainted pixel, and for a caller outside the Discord server. */
            placed_by: {
                /** @description Null for a deleted account. */
                id: number | null;
                name: string;
                /** @description For a moderator who may revert this person, how many pixels that would take back. */
                pixels_showing?: number;
            } | null;
        };
        PlaceUserRevert: {
            user_id: components["schemas"]["Id"];
        };
        PlaceAreaRevert: {
            x: components["schemas"]["PlaceCoordinate"];
            y: components["schemas"]["PlaceCoordinate"];
            width: number;
            height: number;
            /** @description How far to go back. Null clears the area. */
            minutes: number | null;
        };
        PlaceRevert: {
            /** @description How many of the board's pixels were taken back. */
            reverted: number;
        };
        PlaceFreeze: {
            frozen: boolean;
        };
        PlaceSettingsChange: {
            width?: number;
            height?: number;
            seconds_per_pixel?: number;
            max_pixels?: number;
            expected?: components["schemas"]["Expected"];
        };
        PlaceArchiveRequest: {
            name: string;
        };
        PlaceArchive: {
            id: number;
            name: string;
            width: number;
            height: number;
            /** @description The length of its time-lapse. */
            placements: number;
            artists: number;
            archived_at: components["schemas"]["Instant"];
        };
        PlaceArchives: {
            archives: components["schemas"]["PlaceArchive"][];
        };
        /** @description Ready for an image element. */
        ImageUrl: string;
        /** @description Ends in `/{id}.png`, with an id from 1 to 12. The other eleven are beside it. */
        AvatarUrl: string;
        /** @enum {string} */
        PokemonGender: "male" | "female" | "genderless";
        /** @enum {string} */
        PokemonType: "normal" | "fire" | "water" | "electric" | "grass" | "ice" | "fighting" | "poison" | "ground" | "flying" | "psychic" | "bug" | "rock" | "ghost" | "dragon" | "dark" | "steel" | "fairy";
        /** @enum {string} */
        StatKey: "max_hp" | "attack" | "defense" | "special_attack" | "special_defense" | "speed";
        /** @description Each stat includes its `improvement_`, the part that came from training. */
        Partner: {
            pokemon_name: string;
            nick_name: string | null;
            gender: components["schemas"]["PokemonGender"];
            nature: string;
            level: number;
            wins: number;
            guesses: number;
            /**
             * Format: date-time
             * @description When it was chosen.
             */
            last_interacted: string;
            pokemon_avatar: components["schemas"]["AvatarUrl"];
            training_points: number;
            hp: number;
            max_hp: number;
            attack: number;
            defense: number;
            special_attack: number;
            special_defense: number;
            speed: number;
            improvement_max_hp: number;
            improvement_attack: number;
            improvement_defense: number;
            improvement_special_attack: number;
            improvement_special_defense: number;
            improvement_speed: number;
            is_shiny?: boolean;
            losses?: number;
            dex?: number;
        };
        PokebotOverview: {
            pokemon: components["schemas"]["Partner"];
            pokemon_sprite: components["schemas"]["ImageUrl"];
            /** @description XP earned within this level. */
            current_xp: number;
            /** @description The XP this level takes in all. Zero at level 100. */
            xp_next_level: number;
            type1: components["schemas"]["PokemonType"];
            type2: components["schemas"]["PokemonType"] | null;
            /** @description Present until it is marked as seen. */
            level_up?: components["schemas"]["LevelUp"];
            streaks?: components["schemas"]["GameStreaks"];
            /** @description A text file naming the artists, to link to. Present with downloaded portraits. */
            avatar_credits?: string;
        };
        LevelUp: {
            from: number;
            to: number;
        };
        /** @description Club days in a row with a guess in one shared game, or with its daily round solved. */
        Streak: {
            current: number;
            best: number;
            played_today: boolean;
        };
        GameStreaks: {
            wordle: components["schemas"]["Streak"];
            footprint: components["schemas"]["Streak"];
            cries: components["schemas"]["Streak"];
        };
        LevelUpSeenRequest: {
            level: number;
        };
        PartnerNicknameRequest: {
            /** @description At most 20 characters. Empty removes it. */
            nick_name: string;
            expected?: components["schemas"]["Expected"];
        };
        TrainingRequest: {
            statKey: components["schemas"]["StatKey"];
        };
        TrainingResult: {
            improvement: number;
        };
        StatsChartRequest: {
            hp: number;
            attack: number;
            defense: number;
            special_attack: number;
            special_defense: number;
            speed: number;
            /** @enum {string} */
            text_color: "white" | "black";
        };
        AvatarRequest: {
            newAvatarId: number;
        };
        AvatarResult: {
            avatar: components["schemas"]["AvatarUrl"];
        };
        /** @description The female sprites are null for species that look the same in both sexes. */
        PartnerOffer: {
            pokemon_name: string;
            gender: components["schemas"]["PokemonGender"];
            nature: string;
            shiny: boolean;
            type1: components["schemas"]["PokemonType"];
            type2: components["schemas"]["PokemonType"] | null;
            sprite_front_default: components["schemas"]["ImageUrl"];
            sprite_front_shiny_default: components["schemas"]["ImageUrl"];
            sprite_front_female: string | null;
            sprite_front_shiny_female: string | null;
            /** @description The level of its first evolution. Null if it has none. */
            evolves_at?: number | null;
            pokemon_avatar?: components["schemas"]["AvatarUrl"];
        };
        PartnerOffers: {
            pokebot_options?: components["schemas"]["PartnerOffer"][];
            /** @description The page to go to instead. */
            redirect?: string;
        };
        /** @description Must match one of the offers exactly. */
        PartnerChoice: {
            pokemon_name: string;
            gender: components["schemas"]["PokemonGender"];
            nature: string;
            shiny: boolean;
        };
        Rerolls: {
            rerolls: number;
        };
        NewOffers: {
            pokebot_options: components["schemas"]["PartnerOffer"][];
            rerolls: number;
        };
        SeasonPartner: {
            pokemon_name: string;
            nick_name: string | null;
            gender: components["schemas"]["PokemonGender"];
            nature: string;
            level: number;
            is_shiny: boolean;
            pokemon_avatar: components["schemas"]["AvatarUrl"];
            sprite_front_default: components["schemas"]["ImageUrl"];
            sprite_front_shiny_default: components["schemas"]["ImageUrl"];
        };
        SeasonChoice: {
            needs_season_update: boolean;
            current_season: number;
            current_pokemon: components["schemas"]["SeasonPartner"];
            new_options: components["schemas"]["PartnerOffer"][];
            has_decided_new: boolean;
            rerolls: number;
        };
        SeasonWinner: {
            rank: number;
            username: string;
            pokemon_name: string;
            nick_name: string | null;
            sprite: components["schemas"]["ImageUrl"];
            level: number;
            experience: number;
        };
        PastSeason: {
            season: number;
            name: string;
            finished_at: components["schemas"]["Instant"];
            winners: components["schemas"]["SeasonWinner"][];
        };
        PastSeasons: {
            seasons: components["schemas"]["PastSeason"][];
        };
        LeaderboardEntry: {
            username: string;
            owner_id: number;
            /** @description Whether it is the caller's. */
            owned: boolean;
            pokemon_name: string;
            pokemon_avatar: components["schemas"]["AvatarUrl"];
            sprite: components["schemas"]["ImageUrl"];
            is_shiny: boolean;
            level: number;
            wins: number;
            guesses: number;
            losses: number;
            experience: number;
            rank?: number;
            nick_name?: string | null;
        };
        Leaderboard: {
            leaderboard: components["schemas"]["LeaderboardEntry"][];
            page?: number;
            has_next?: boolean;
        };
        /**
         * @description Real `footprint` and `cry` need downloaded media. `shadow` and `call` stand in.
         * @enum {string}
         */
        ClueKind: "footprint" | "shadow" | "cry" | "call";
        /** @description A word, or a Pokémon with its number and sprite. */
        RoundAnswer: {
            name: string;
            dex?: number;
            sprite?: components["schemas"]["ImageUrl"];
        };
        Player: {
            username: string;
            sprite: components["schemas"]["ImageUrl"];
        };
        /** @description The answer, winner and next start appear when the round ends. */
        RoundDetails: {
            id: components["schemas"]["Id"];
            /** @description Counts the rounds of this game from 1. */
            number: number;
            streak: components["schemas"]["Streak"];
            clue_kind?: components["schemas"]["ClueKind"];
            answer?: components["schemas"]["RoundAnswer"];
            winner?: components["schemas"]["Player"];
            next_game_at?: components["schemas"]["Instant"];
        };
        PlayerPokemon: {
            /** @description Null without a partner. */
            sprite: string | null;
        };
        PokemonName: {
            name: string;
            /** @description The dex number. */
            index: number;
        };
        WordleGame: {
            /** @description Null while the round is open. */
            success: boolean | null;
            /** @description What remains, for everyone together. */
            attempts: number;
            /** Format: date-time */
            solved_at: string | null;
            /** @description Whether the caller has made today's guess. */
            already_guessed: boolean;
            user_pokemon: components["schemas"]["PlayerPokemon"];
            total_games_generated_today: number;
            round?: components["schemas"]["RoundDetails"];
        };
        FootprintGame: {
            success: boolean | null;
            attempts: number;
            /** Format: date-time */
            solved_at: string | null;
            already_guessed: boolean;
            user_pokemon: components["schemas"]["PlayerPokemon"];
            total_games_generated_today: number;
            round?: components["schemas"]["RoundDetails"];
            pokemons: components["schemas"]["PokemonName"][];
            /** @description A square PNG in base64, dark on transparent. */
            footprint_img: string;
        };
        CriesGame: {
            success: boolean | null;
            attempts: number;
            /** Format: date-time */
            solved_at: string | null;
            already_guessed: boolean;
            user_pokemon: components["schemas"]["PlayerPokemon"];
            total_games_generated_today: number;
            round?: components["schemas"]["RoundDetails"];
            pokemons: components["schemas"]["PokemonName"][];
            /** @description An opaque id for the sound call. */
            cries_number: string;
        };
        WordGuessRequest: {
            guess: string;
            /** @description The round the player was looking at. */
            round_id?: components["schemas"]["Id"];
        };
        PokemonGuessRequest: {
            pokemon: string;
            /** @description The round the player was looking at. */
            round_id?: components["schemas"]["Id"];
        };
        /** @enum {string} */
        LetterFeedback: "correct" | "present" | "absent";
        /**
         * @description How the answer compares with the guess.
         * @enum {string}
         */
        SizeHint: "correct" | "bigger" | "smaller";
        /** @description Only in the answer to making the guess. */
        GuessReward: {
            xp: number;
            level_up?: components["schemas"]["LevelUp"];
        };
        WordGuess: {
            id: number;
            guess: string;
            feedback: components["schemas"]["LetterFeedback"][];
            username: string;
            sprite: components["schemas"]["ImageUrl"];
            is_mine?: boolean;
            /** Format: date-time */
            created_at?: string;
            reward?: components["schemas"]["GuessReward"];
        };
        WordGuesses: {
            prev_guesses: components["schemas"]["WordGuess"][];
            round_id?: components["schemas"]["Id"];
        };
        /** @description The guess is the answer when `dex` is `correct`. */
        PokemonGuess: {
            id: number;
            username: string;
            sprite: components["schemas"]["ImageUrl"];
            guess_name: string;
            guess_sprite: components["schemas"]["ImageUrl"];
            guess_generation: number;
            guess_type1: components["schemas"]["PokemonType"];
            guess_type2: components["schemas"]["PokemonType"] | null;
            /** @description Metres. */
            guess_height: number;
            /** @description Kilograms. */
            guess_weight: number;
            guess_dex: number;
            generation: boolean;
            type1: boolean;
            type2: boolean;
            height: components["schemas"]["SizeHint"];
            weight: components["schemas"]["SizeHint"];
            dex: components["schemas"]["SizeHint"];
            is_mine?: boolean;
            /** Format: date-time */
            created_at?: string;
            reward?: components["schemas"]["GuessReward"];
        };
        PokemonGuesses: {
            prev_guesses: components["schemas"]["PokemonGuess"][];
            round_id?: components["schemas"]["Id"];
        };
        WordleAnswer: {
            answer: string;
        };
        GuessPreviewRequest: {
            pokemon: string;
        };
        GuessPreview: {
            /** @description Null when no Pokémon has that name. */
            sprite: string | null;
        };
        Cry: {
            success: boolean;
            /** @description A WAV file as a data URL. */
            sound: string;
        };
        HistoryHints: {
            type1_match: boolean;
            generation_match: boolean;
            dex_hint: components["schemas"]["SizeHint"];
        };
        /** @description A word has `feedback`. A Pokémon has `guess_sprite` and `hints`. */
        HistoryGuess: {
            username: string;
            guess: string;
            correct: boolean;
            feedback?: components["schemas"]["LetterFeedback"][];
            guess_sprite?: components["schemas"]["ImageUrl"];
            hints?: components["schemas"]["HistoryHints"];
            created_at?: components["schemas"]["Instant"];
        };
        /** @description The `correct_` fields are left out while the round is open. */
        HistoryGame: {
            id: number;
            success: boolean | null;
            /** @description A square PNG in base64, dark on transparent. */
            footprint_img?: string;
            /** @description An opaque id for the sound call. */
            cries_number?: string;
            correct_word?: string;
            correct_pokemon_name?: string;
            correct_pokemon_sprite?: components["schemas"]["ImageUrl"];
            correct_pokemon_dex?: number;
            total_participants: number;
            /** @description Null unless solved. */
            duration_minutes: number | null;
            created_at: components["schemas"]["Instant"];
            /** @description Newest first. */
            all_guesses: components["schemas"]["HistoryGuess"][];
            number?: number;
            clue_kind?: components["schemas"]["ClueKind"];
        };
        HistoryPagination: {
            pages: number;
            has_prev: boolean;
            has_next: boolean;
        };
        GameHistory: {
            success: boolean;
            games: components["schemas"]["HistoryGame"][];
            pagination: components["schemas"]["HistoryPagination"];
        };
        PracticeGuessRequest: {
            guess: string;
            round_id: components["schemas"]["Id"];
        };
        /** @description Guesses are newest first. Wordle fills `word_guesses`, the others `pokemon_guesses`. */
        PracticeRound: {
            id: components["schemas"]["Id"];
            success: boolean | null;
            attempts: number;
            word_guesses: components["schemas"]["WordGuess"][];
            pokemon_guesses: components["schemas"]["PokemonGuess"][];
            clue_kind?: components["schemas"]["ClueKind"];
            /** @description A square PNG in base64, dark on transparent. */
            footprint_img?: string;
            /** @description An opaque id for the sound call. */
            cries_number?: string;
            answer?: components["schemas"]["RoundAnswer"];
        };
        DailyGuessRequest: {
            guess: string;
            /** @description The round the player was looking at, so that a guess does not cross midnight. */
            round_id?: components["schemas"]["Id"];
        };
        /** @description Shaped like a practice round. The answer and the results come once the caller has finished. */
        DailyRound: {
            id: components["schemas"]["Id"];
            /** @description Counts the daily rounds of this game from 1. */
            number: number;
            success: boolean | null;
            attempts: number;
            word_guesses: components["schemas"]["WordGuess"][];
            pokemon_guesses: components["schemas"]["PokemonGuess"][];
            clue_kind?: components["schemas"]["ClueKind"];
            /** @description A square PNG in base64, dark on transparent. */
            footprint_img?: string;
            /** @description An opaque id for the sound call. */
            cries_number?: string;
            streak: components["schemas"]["Streak"];
            ends_at: components["schemas"]["Instant"];
            answer?: components["schemas"]["RoundAnswer"];
            results?: components["schemas"]["DailyResults"];
            reward?: components["schemas"]["GuessReward"];
        };
        /** @description How those who have finished did. It holds nobody's guesses. */
        DailyResults: {
            /** @description How many solved it with one guess, with two, and so on. */
            solved_in: number[];
            failed: number;
            /** @description The five with the fewest guesses. A tie goes to whoever finished first. */
            best: {
                username: string;
                guesses: number;
                is_mine: boolean;
            }[];
        };
        GameToday: {
            /**
             * @description `paused` until a next round later today, and `closed` if there is none.
             * @enum {string}
             */
            shared: "open" | "guessed" | "paused" | "closed";
            next_game_at?: components["schemas"]["Instant"];
            /** @enum {string} */
            daily: "open" | "started" | "solved" | "failed";
            daily_streak: components["schemas"]["Streak"];
        };
        Today: {
            wordle: components["schemas"]["GameToday"];
            footprint: components["schemas"]["GameToday"];
            cries: components["schemas"]["GameToday"];
        };
        EvolutionOption: {
            /** @description Its name. */
            species: string;
            level: number;
            ready: boolean;
            sprite: components["schemas"]["ImageUrl"];
            type1: components["schemas"]["PokemonType"];
            type2: components["schemas"]["PokemonType"] | null;
        };
        Evolutions: {
            options: components["schemas"]["EvolutionOption"][];
        };
        EvolutionRequest: {
            species: string;
        };
        Raid: {
            /** @description The boss's name. */
            species: string;
            sprite: components["schemas"]["ImageUrl"];
            type1: components["schemas"]["PokemonType"];
            type2: components["schemas"]["PokemonType"] | null;
            /** @description Zero once it is defeated. */
            hp: number;
            max_hp: number;
            ends_at: components["schemas"]["Instant"];
            can_attack: boolean;
            attacked_today: boolean;
            /** @description What the caller's partner would do now. Left out without a partner. */
            next_attack?: {
                damage: number;
                /** @description 0.5, 1 or 2. */
                effectiveness: number;
            };
            /** @description In this raid so far. */
            my_damage: number;
            participants: number;
            /** @description The three who have done the most damage. */
            top: {
                username: string;
                damage: number;
                is_mine: boolean;
            }[];
        };
        RaidAttack: {
            /** @description No more than the health that the boss had. */
            damage: number;
            hp: number;
            reward: components["schemas"]["GuessReward"];
        };
        DirectMessages: {
            /** @description The club has set up its bot. */
            available: boolean;
            enabled: boolean;
            /** @description They were turned off because Discord would not deliver one. */
            was_refused: boolean;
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
            /** @description For an admin, whether to show the checklist's progress. */
            is_setting_up?: boolean;
            /** @description The club uses no tokens, so `equipment_tokens` is a balance that rests. */
            tokens_off?: boolean;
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
        /**
         * @description Hours and minutes in the club's zone. An end before the start is the next day.
         * @example 19:30
         */
        EventTime: string | null;
        EventCapacity: number | null;
        EventTitle: string;
        EventDescription: string;
        EventLocation: string;
        /** @description An http or https address; without a scheme, https. Empty or null for none. */
        EventFormLink: string | null;
        /**
         * Format: date
         * @description The last of several days, of which an event has 31 at most.
         */
        EventEndDate: string | null;
        EventHost: string | null;
        /** @description The address of a picture that was uploaded here. */
        EventCover: string | null;
        /** @enum {string} */
        DescriptionFormat: "text" | "markdown";
        EventQuestion: {
            id: components["schemas"]["Id"];
            label: string;
            required: boolean;
            choices?: string[];
        };
        /** @description Replaces the list. A question that is left out goes, with its answers. */
        AskedQuestions: {
            /** @description Left out when new. */
            id?: components["schemas"]["Id"];
            label: string;
            required?: boolean;
            /** @description The answer is one of these. Without any, it is free text. */
            choices?: string[];
        }[];
        /** @description By question id. One that is left out stays, and an empty one is taken back. */
        EventAnswers: {
            [key: string]: string;
        };
        EventMessage: {
            id: components["schemas"]["Id"];
            text: string;
            sentAt: components["schemas"]["Instant"];
        };
        Attendee: {
            name: string;
            user_id: number;
            /** @description The portrait of this person's partner, if they have one. */
            profile_picture?: string;
        };
        ClubEvent: {
            id: components["schemas"]["Id"];
            title: string;
            description: string;
            date: components["schemas"]["Day"];
            location: string;
            /** @description Null also when a closed event's link is withheld from a non-member. */
            formLink?: string | null;
            isOpenEvent: boolean;
            /** @description False while on the waitlist. */
            joined: boolean;
            attendeesCount: number;
            /** @description Sent to signed-in users, in order of joining. Empty for someone outside the club's Discord server, until they have joined. */
            attendee_users?: components["schemas"]["Attendee"][];
            /** @description Names alone, which a server may send in place of `attendee_users`. */
            attendees?: string[];
            startTime?: string | null;
            endTime?: string | null;
            capacity?: number | null;
            waitlistCount?: number;
            /** @description The caller's place on the waitlist, from 1. */
            waitlistPosition?: number | null;
            /** @description The event was created as one of a weekly series. */
            repeats?: boolean;
            confirmed?: boolean;
            /** @description How many unconfirmed events of its series come after it. Not in lists. */
            laterInSeries?: number;
            endDate?: string | null;
            draft?: boolean;
            cover?: components["schemas"]["EventCover"];
            host?: string | null;
            descriptionFormat?: components["schemas"]["DescriptionFormat"];
            /** @description How a Markdown description begins, as plain text. */
            summary?: string;
            /** @description A Markdown description as safe HTML. Not in lists. */
            descriptionHtml?: string;
            questions?: components["schemas"]["EventQuestion"][];
            /** @description The caller's own. Not in lists. */
            answers?: components["schemas"]["EventAnswers"];
            /** @description What an attendee's QR code holds. Not in lists. */
            ticket?: string;
            /** @description The caller has been checked in. Not in lists. */
            checkedIn?: boolean;
            /** @description For attendees and moderators, newest first. Not in lists. */
            messages?: components["schemas"]["EventMessage"][];
        };
        OwnEvents: {
            events: components["schemas"]["ClubEvent"][];
            /** @description For moderators and the board, if any event has ended and is not confirmed. */
            to_confirm?: {
                count: number;
                oldest: {
                    id: number;
                    title: string;
                };
            };
        };
        Agenda: {
            events: components["schemas"]["EventList"];
            page: number;
            pages: number;
            /** @description How many have not ended, on all pages together. */
            coming: number;
            /** @description How many wait to be confirmed. */
            ended: number;
        };
        /** @description An event at a glance. */
        EventListing: {
            id: components["schemas"]["Id"];
            title: string;
            date: components["schemas"]["Day"];
            endDate: components["schemas"]["EventEndDate"];
            startTime: components["schemas"]["EventTime"];
            endTime: components["schemas"]["EventTime"];
            location: string;
            draft: boolean;
            joined: boolean;
            attendeesCount: number;
        };
        EventListings: {
            events: components["schemas"]["EventListing"][];
            total: number;
        };
        FoundEvents: components["schemas"]["EventListings"] & {
            page: number;
            pages: number;
        };
        ImportRequest: {
            /** @description A CSV of up to 1 MB in base64. */
            file: string;
            /**
             * @description How to read 03/04/2027.
             * @enum {string}
             */
            date_order?: "dmy" | "mdy";
            dry_run?: boolean;
        };
        ImportedEvent: {
            /** @description As a spreadsheet numbers it. */
            row: number;
            /** @description Of the draft that was made. */
            id?: number;
            title: string;
            date: components["schemas"]["Day"];
            endDate?: components["schemas"]["EventEndDate"];
            startTime: components["schemas"]["EventTime"];
            endTime?: components["schemas"]["EventTime"];
            location: string;
            description: string;
            host?: components["schemas"]["EventHost"];
            capacity?: components["schemas"]["EventCapacity"];
            isOpenEvent: boolean;
            /** @description It is skipped, as another has its title, date and start. */
            duplicate: boolean;
        };
        ImportProblem: {
            row: number;
            message: string;
            /**
             * @description What would settle it.
             * @enum {string}
             */
            needs?: "date_order";
        };
        EventImport: {
            events: components["schemas"]["ImportedEvent"][];
            problems: components["schemas"]["ImportProblem"][];
            ignored_columns: string[];
        };
        RefusedImport: components["schemas"]["Failure"] & {
            events?: components["schemas"]["ImportedEvent"][];
            problems?: components["schemas"]["ImportProblem"][];
            ignored_columns?: string[];
        };
        Tally: {
            /** @description Published events that have ended. */
            events: number;
            /** @description Those of them that `sign_ups` and `came` leave out. */
            unconfirmed: number;
            sign_ups: number;
            came: number;
            active_members: number;
            new_members: number;
        };
        Figures: {
            total: components["schemas"]["Tally"];
            months: (components["schemas"]["Tally"] & {
                month: string;
            })[];
        };
        EventList: components["schemas"]["ClubEvent"][];
        /** @description The event is closed unless `isOpen` or `isOpenEvent` opens it. */
        NewEvent: {
            title: components["schemas"]["EventTitle"];
            description: components["schemas"]["EventDescription"];
            date: components["schemas"]["Day"];
            location: components["schemas"]["EventLocation"];
            formLink?: components["schemas"]["EventFormLink"];
            isOpen?: boolean;
            isOpenEvent?: boolean;
            startTime?: components["schemas"]["EventTime"];
            endTime?: components["schemas"]["EventTime"];
            capacity?: components["schemas"]["EventCapacity"];
            endDate?: components["schemas"]["EventEndDate"];
            draft?: boolean;
            host?: components["schemas"]["EventHost"];
            descriptionFormat?: components["schemas"]["DescriptionFormat"];
            questions?: components["schemas"]["AskedQuestions"];
            cover?: components["schemas"]["EventCover"];
            /** @description The event whose room it gets, with nobody in it. */
            seatsFrom?: components["schemas"]["Id"];
            repeatUntil?: components["schemas"]["Day"];
        };
        EventChanges: {
            expected?: components["schemas"]["Expected"];
            title?: components["schemas"]["EventTitle"];
            description?: components["schemas"]["EventDescription"];
            date?: components["schemas"]["Day"];
            location?: components["schemas"]["EventLocation"];
            formLink?: components["schemas"]["EventFormLink"];
            isOpen?: boolean;
            isOpenEvent?: boolean;
            startTime?: components["schemas"]["EventTime"];
            endTime?: components["schemas"]["EventTime"];
            capacity?: components["schemas"]["EventCapacity"];
            endDate?: components["schemas"]["EventEndDate"];
            draft?: boolean;
            host?: components["schemas"]["EventHost"];
            descriptionFormat?: components["schemas"]["DescriptionFormat"];
            questions?: components["schemas"]["AskedQuestions"];
            cover?: components["schemas"]["EventCover"];
        };
        EventChoice: {
            eventId: components["schemas"]["Id"];
        };
        EventSignUp: {
            eventId: components["schemas"]["Id"];
            answers?: components["schemas"]["EventAnswers"];
        };
        AnswerChanges: {
            answers: components["schemas"]["EventAnswers"];
        };
        EventIds: {
            ids: components["schemas"]["Id"][];
        };
        NewEventMessage: {
            text: string;
        };
        EventMessageSent: {
            success: boolean;
            recipients: number;
        };
        Guest: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
            nickname: string | null;
            profile_picture?: string;
            answers: components["schemas"]["EventAnswers"];
            /** @description Its label. */
            seat: string | null;
            /** Format: date-time */
            checkedInAt: string | null;
            /** @description The event was confirmed without them. */
            absent: boolean;
        };
        GuestList: {
            attendees: components["schemas"]["Guest"][];
            waitlist: components["schemas"]["Guest"][];
        };
        GuestCheckedIn: {
            checkedInAt: components["schemas"]["Instant"];
            /** @description They had been checked in before this call. */
            already: boolean;
        };
        EventJoined: {
            success: boolean;
            /** @description The event's form link, once one has a place. */
            redirectUri?: string;
            waitlistPosition?: number | null;
        };
        WalkIn: {
            userId: components["schemas"]["Id"];
        };
        ZephyrPerson: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
        };
        PeopleFound: {
            people: components["schemas"]["ZephyrPerson"][];
        };
        SeatLabel: string;
        GridPosition: number;
        DrawnSeat: {
            label: components["schemas"]["SeatLabel"];
            x: components["schemas"]["GridPosition"];
            y: components["schemas"]["GridPosition"];
            blocked?: boolean;
            /** @description Its label until now, to rename a seat and keep its holder. */
            was?: components["schemas"]["SeatLabel"];
        };
        /** @description A seat is known by its label, so whoever holds one keeps it wherever it moves. */
        Room: {
            expected?: components["schemas"]["Expected"];
            seats: components["schemas"]["DrawnSeat"][];
            /** @description The holders whose seats may be removed or blocked. They are told. */
            unseat?: components["schemas"]["Id"][];
        };
        Seat: {
            id: number;
            label: string;
            x: number;
            y: number;
            blocked: boolean;
            taken: boolean;
            /** @description Null on a taken seat too, for someone who may not see who attends. */
            holder: {
                user_id: number;
                name: string;
            } | null;
        };
        SeatPlan: {
            seats: components["schemas"]["Seat"][];
        };
        SeatAssignment: {
            user_id: number | null;
        };
        SeatPlanSummary: {
            event_id: number;
            title: string;
            date: components["schemas"]["Day"];
            location: string;
            seats: number;
            free: number;
            joined: boolean;
            own_seat: string | null;
        };
        SeatPlanList: {
            plans: components["schemas"]["SeatPlanSummary"][];
        };
        PrivateFeed: {
            url: string | null;
        };
        /**
         * @description In the club's zone. Null is the whole day, and an end before the start is the next morning.
         * @example 19:30
         */
        SlotTime: string | null;
        /** @description 1 is Monday. */
        Weekday: number;
        TrainingSlot: {
            id: components["schemas"]["Id"];
            weekday: components["schemas"]["Weekday"];
            from: components["schemas"]["SlotTime"];
            to: components["schemas"]["SlotTime"];
            label: string | null;
        };
        /** @description A new slot has no `id`. Slots may touch, and may not overlap. */
        TrainingSlotChange: {
            id?: components["schemas"]["Id"];
            weekday: components["schemas"]["Weekday"];
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
            label?: string | null;
        };
        PersonalRules: {
            days_ahead: number;
            per_day: number;
            per_week: number | null;
        };
        PersonalRulesChange: {
            days_ahead?: number;
            per_day?: number;
            per_week?: number | null;
        };
        TeamRules: {
            days_ahead: number;
            min: number;
            max: number;
            board_max: number;
        };
        TeamRulesChange: {
            days_ahead?: number;
            min?: number;
            max?: number;
            board_max?: number;
        };
        TokenRules: {
            enabled: boolean;
            start: number;
            grant: number;
            grant_days: number[];
            cap: number;
        };
        TokenRulesChange: {
            enabled?: boolean;
            start?: number;
            grant?: number;
            /** @description Days of the month. One that a month lacks is its last. */
            grant_days?: number[];
            cap?: number;
        };
        CheckInRules: {
            enabled: boolean;
            minutes: number;
        };
        CheckInRulesChange: {
            enabled?: boolean;
            minutes?: number;
        };
        ClubRules: {
            slots: components["schemas"]["TrainingSlot"][];
            personal: components["schemas"]["PersonalRules"];
            team: components["schemas"]["TeamRules"];
            tokens: components["schemas"]["TokenRules"];
            check_in: components["schemas"]["CheckInRules"];
        };
        ClubRulesChange: {
            expected?: components["schemas"]["Expected"];
            slots?: components["schemas"]["TrainingSlotChange"][];
            personal?: components["schemas"]["PersonalRulesChange"];
            team?: components["schemas"]["TeamRulesChange"];
            tokens?: components["schemas"]["TokenRulesChange"];
            check_in?: components["schemas"]["CheckInRulesChange"];
        };
        ComingReservation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            from: components["schemas"]["SlotTime"];
            to: components["schemas"]["SlotTime"];
            user_id: number | null;
            /** @description Its holder. */
            name: string;
            equipment: string;
            amount: number;
            /** @enum {string} */
            kind: "personal" | "captain" | "board" | "standing";
            /** @description Why the rules would not allow it now. */
            misfit: string | null;
        };
        ComingReservations: {
            reservations: components["schemas"]["ComingReservation"][];
        };
        SlotAvailability: {
            id: components["schemas"]["Id"];
            from: string;
            to: string;
            label: string | null;
            equipment: components["schemas"]["EquipmentAvailability"][];
        };
        /** @description How many of the caller's reservations count against the quotas. */
        HeldReservations: {
            day: number;
            /** @description Personal ones only. */
            week: number;
        };
        NoShow: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            from: components["schemas"]["SlotTime"];
            to: components["schemas"]["SlotTime"];
            name: string;
            team: string | null;
            equipment: string;
            amount: number;
        };
        NoShows: {
            no_shows: components["schemas"]["NoShow"][];
            page: number;
            pages: number;
        };
        TeamName: string;
        /** @description The captain is on the team whether listed or not. */
        Roster: components["schemas"]["Id"][];
        NewTeam: {
            name: components["schemas"]["TeamName"];
            member_ids?: components["schemas"]["Roster"];
        };
        TeamChanges: {
            expected?: components["schemas"]["Expected"];
            name?: components["schemas"]["TeamName"];
            member_ids?: components["schemas"]["Roster"];
            captain_id?: components["schemas"]["Id"];
        };
        Teammate: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
            profile_picture?: string;
            /** @description A captain or on the board. */
            can_lead: boolean;
        };
        Teammates: {
            people: components["schemas"]["Teammate"][];
        };
        Standing: {
            id: components["schemas"]["Id"];
            equipment: string;
            amount: number;
            weekday: components["schemas"]["Weekday"];
            /** @example 19:00–21:00 */
            hours: string | null;
            from: components["schemas"]["Day"];
            until: components["schemas"]["Day"];
            /** @description How many of its weeks are still booked. */
            coming: number;
        };
        Team: {
            id: components["schemas"]["Id"];
            name: string;
            captain_id: components["schemas"]["Id"];
            members: components["schemas"]["Teammate"][];
            /** @description Those that have not run out. */
            standing: components["schemas"]["Standing"][];
        };
        Teams: {
            teams: components["schemas"]["Team"][];
        };
        /** @description Both days are included, and at most a year apart. */
        NewStanding: {
            team_id: components["schemas"]["Id"];
            equipment_id: components["schemas"]["Id"];
            amount: number;
            weekday: components["schemas"]["Weekday"];
            /** @description All of the day's slots, when left out. */
            slot_id?: number | null;
            from: components["schemas"]["Day"];
            until: components["schemas"]["Day"];
        };
        SkippedDay: {
            date: components["schemas"]["Day"];
            reason: string;
        };
        StandingMade: {
            id: components["schemas"]["Id"];
            booked: components["schemas"]["Day"][];
            skipped: components["schemas"]["SkippedDay"][];
        };
        Reservation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            equipment_reservation: {
                amount: number;
                equipment: {
                    name: string;
                    id?: number;
                };
            };
            is_team?: boolean;
            tokens_paid?: number;
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
            slot_id?: number | null;
            /** @description Its slot's. */
            label?: string | null;
            starts_at?: components["schemas"]["Instant"];
            ends_at?: components["schemas"]["Instant"];
            checked_in?: boolean;
            /**
             * Format: date-time
             * @description When it is released unless someone has checked in. Null if it never is.
             */
            check_in_by?: string | null;
            /** @description Its team's name. */
            team?: string | null;
            is_standing?: boolean;
            /** @description False for a reservation that the caller has through a team. */
            is_holder?: boolean;
        };
        ReservationPage: {
            reservations: components["schemas"]["Reservation"][];
            page: number;
            pages: number;
            /** @description How many are for today or later, on all pages together. */
            upcoming?: number;
        };
        NewReservation: {
            equipment_id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            /** @description 1, when left out. */
            amount?: number;
            is_team?: boolean;
            /** @description All of the day's slots, when left out. */
            slot_id?: number | null;
            /** @description A team that the caller is on. Left out, a team reservation is for the team that they lead, if that is exactly one. Null is for none. */
            team_id?: number | null;
        };
        ReservationMade: {
            success: boolean;
            reservation?: components["schemas"]["Reservation"];
        };
        CancellationReason: {
            cancellation_reason?: string | null;
        };
        ReservationCancelled: {
            success: boolean;
            tokens_refunded?: number;
        };
        Payment: {
            tokens_paid: number;
            /** @description Also when it is frozen for lack of the role. */
            balance: number;
        };
        UserReservation: {
            amount: number;
            user_id: components["schemas"]["Id"];
            reservation_id: components["schemas"]["Id"];
            /** @description What the caller may call this person. */
            name?: string;
            /** @description The portrait of this person's partner, if they have one. */
            profile_picture?: string;
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
            team?: string | null;
            /** @description The caller holds it, or is on its team. */
            is_mine?: boolean;
            checked_in?: boolean;
            /** Format: date-time */
            check_in_by?: string | null;
        };
        EquipmentAvailability: {
            id: components["schemas"]["Id"];
            name: string;
            /** @description What is free for all of the day or slot. */
            amount_left: number;
            /** @description The day is open to the caller, and something is left. */
            allowed_to_reserve: boolean;
            /** @description By username. Someone outside the club's Discord server gets only their own. */
            user_reservation: {
                [key: string]: components["schemas"]["UserReservation"];
            };
            /** @description The whole stock. */
            amount?: number;
            reservation_count?: number;
            /** @description The caller waits for this to free up. */
            watching?: boolean;
        };
        DayAvailability: {
            equipment: components["schemas"]["EquipmentAvailability"][];
            /** @description Why the day is closed, if it is. */
            closure?: string | null;
            /** @description The caller asked to be told when a place frees up. */
            watching?: boolean;
            /** @description The day's timed slots. Empty for a day that is booked whole. */
            slots?: components["schemas"]["SlotAvailability"][];
            held?: components["schemas"]["HeldReservations"];
        };
        ScheduleDay: {
            date: components["schemas"]["Day"];
            equipment: components["schemas"]["EquipmentAvailability"][];
            closure: string | null;
            watching: boolean;
            /** @description The day's timed slots. Empty for a day that is booked whole. */
            slots?: components["schemas"]["SlotAvailability"][];
            held?: components["schemas"]["HeldReservations"];
        };
        Schedule: {
            days: components["schemas"]["ScheduleDay"][];
        };
        NoTrainingDates: {
            dates: components["schemas"]["Day"][];
            closures?: components["schemas"]["Closure"][];
        };
        CalendarAvailability: {
            /** @description By date. */
            availability: {
                [key: string]: {
                    /** @description By name. */
                    equipment: {
                        [key: string]: {
                            id: components["schemas"]["Id"];
                            amount_left: number;
                            /** @description What is free in the day's emptiest slot that has not ended. */
                            most_left?: number;
                        };
                    };
                };
            };
        };
        TokenEntry: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            /** @enum {string} */
            kind: "start" | "grant" | "reservation" | "refund" | "correction";
            /** @description Negative when tokens were taken. */
            amount: number;
            /** @description After this entry. */
            balance: number;
            /** @description What was reserved, or the reason for a correction. */
            note: string | null;
        };
        TokenLedger: {
            balance: number;
            /**
             * Format: date
             * @description Null for someone who no longer has the role.
             */
            next_grant: string | null;
            entries: components["schemas"]["TokenEntry"][];
            page: number;
            pages: number;
        };
        TokenHolder: {
            user_id: components["schemas"]["Id"];
            name: string;
            username: string;
            /** @enum {string} */
            role: "board" | "captain" | "former";
            balance: number;
        };
        TokenHolders: {
            holders: components["schemas"]["TokenHolder"][];
        };
        TokenCorrection: {
            amount: number;
            reason: string;
        };
        EquipmentName: string;
        EquipmentAmount: number;
        NewEquipment: {
            name: components["schemas"]["EquipmentName"];
            amount: components["schemas"]["EquipmentAmount"];
        };
        Equipment: {
            id: components["schemas"]["Id"];
            name: string;
            amount: number;
        };
        InventoryItem: {
            id: components["schemas"]["Id"];
            name: string;
            amount: number;
            retired: boolean;
            /** @description Its reservations from today on. */
            upcoming: number;
        };
        Inventory: {
            equipment: components["schemas"]["InventoryItem"][];
        };
        EquipmentChanges: {
            expected?: components["schemas"]["Expected"];
            name?: components["schemas"]["EquipmentName"];
            amount?: components["schemas"]["EquipmentAmount"];
            retired?: boolean;
            cancel_reservations?: components["schemas"]["Id"][];
        };
        AffectedReservation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            /** @description Its holder. */
            name: string;
            equipment: string;
            amount: number;
            tokens_paid: number;
            from?: components["schemas"]["SlotTime"];
            to?: components["schemas"]["SlotTime"];
        };
        AffectedReservations: {
            reservations: components["schemas"]["AffectedReservation"][];
        };
        NewClosure: {
            from: components["schemas"]["Day"];
            to: components["schemas"]["Day"];
            reason: string;
        };
        Closure: {
            id: components["schemas"]["Id"];
            from: components["schemas"]["Day"];
            to: components["schemas"]["Day"];
            reason: string;
        };
        Closures: {
            closures: components["schemas"]["Closure"][];
        };
        LateCancellation: {
            id: components["schemas"]["Id"];
            date: components["schemas"]["Day"];
            name: string;
            equipment: string;
            amount: number;
            reason: string | null;
            cancelled_at: components["schemas"]["Instant"];
        };
        LateCancellations: {
            cancellations: components["schemas"]["LateCancellation"][];
            page: number;
            pages: number;
        };
        UsageDay: {
            date: components["schemas"]["Day"];
            closed: boolean;
            /** @description The most units reserved at once, in the order of `equipment`. */
            reserved: number[];
            no_shows?: number;
        };
        TokenUse: {
            /** @description The club uses no tokens, so `equipment_tokens` is a balance that rests. */
            tokens_off?: boolean;
        };
        Usage: {
            /** @description What is in use now, and anything retired that was reserved in the range. */
            equipment: components["schemas"]["Equipment"][];
            days: components["schemas"]["UsageDay"][];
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
        Game: "wordle" | "footprint" | "cries";
        HistoryPageSize: number;
        /** @description Leaves `pokemons` empty, for a client that has them from `/pokebot/names`. */
        Names: "omit";
        /** @description A Pokémon's name, or a round's `cries_number`. */
        CryName: string;
        /** @description The kind of sound to compare with. The default is that of the shared round. */
        CryKind: components["schemas"]["ClueKind"];
        LeaderboardPage: number;
        /** @description Answers with the page that the caller is on, or the first if there is none. */
        LeaderboardFind: "me";
        /** @description A path of this site to return to. Anything else is ignored. */
        LoginRedirect: string;
        AttendeeId: components["schemas"]["Id"];
        /** @description Also the events of the same weekly series that are later by date. */
        FollowingEvents: boolean;
        /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
        Separator: "comma" | "semicolon";
        /** @description Left out, it is `checked-in` when anyone has been, and otherwise `everyone`. */
        WhoCame: "everyone" | "checked-in";
        /** @description Give them a place first, if they have none. */
        Admit: boolean;
        Ticket: string;
        PersonSearch: string;
        SeatId: components["schemas"]["Id"];
        FeedToken: string;
        ReservationLimit: number;
        AvailabilityDate: components["schemas"]["Day"];
        WatchedDate: components["schemas"]["Day"];
        /** @description Everything that is fully booked, when left out. */
        WatchedEquipment: components["schemas"]["Id"];
        /** @description Any day of the first week. Today, when left out. */
        ScheduleWeek: components["schemas"]["Day"];
        ScheduleWeeks: number;
        TeammateSearch: string;
        /** @description 0 previews retiring the equipment. */
        StockAmount: number;
        /** @description Words that must all be in the title, place, host or description. */
        EventSearch: string;
        EventWhen: "coming" | "past";
        /** @description As in `2027-01`. */
        Month: string;
        /** @description A row for each month, unless this says otherwise. */
        FiguresBy: "month" | "event";
        RangeFrom: components["schemas"]["Day"];
        /** @description Inclusive. */
        RangeTo: components["schemas"]["Day"];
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
    getPlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The board's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceState"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlaceBoard: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description A palette index for each pixel, row by row. */
            200: {
                headers: {
                    /** @description The version of these bytes. */
                    "Place-Version"?: number;
                    /** @description The length of a row. */
                    "Place-Width"?: number;
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPlaceChanges: {
        parameters: {
            query: {
                after: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pixels to paint, in order. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceCatchUp"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlacePixel: {
        parameters: {
            query: {
                x: number;
                y: number;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The pixel. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlacePixelOrigin"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    placePixel: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlacePixel"];
            };
        };
        responses: {
            /** @description What the caller has left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceAllowance"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlaceTimelapse: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Three big-endian 16-bit numbers for each placement, oldest first, which are x, y and colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    revertPlaceUser: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceUserRevert"];
            };
        };
        responses: {
            /** @description What was reverted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceRevert"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    revertPlaceArea: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceAreaRevert"];
            };
        };
        responses: {
            /** @description What was reverted. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceRevert"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    freezePlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceFreeze"];
            };
        };
        responses: {
            /** @description The board's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceState"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    changePlaceSettings: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceSettingsChange"];
            };
        };
        responses: {
            /** @description The board's state. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceState"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPlaceArchives: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All of them, which is 50 at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceArchives"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    archivePlace: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PlaceArchiveRequest"];
            };
        };
        responses: {
            /** @description The archived board. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PlaceArchive"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deletePlaceArchive: {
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
    getPlaceArchiveBoard: {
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
            /** @description A palette index for each pixel, row by row. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPlaceArchiveTimelapse: {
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
            /** @description Three big-endian 16-bit numbers for each placement, oldest first, which are x, y and colour. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/octet-stream": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPokebot: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The overview, or null for someone without a partner. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokebotOverview"] | null;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    trainStat: {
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
                "application/json": components["schemas"]["TrainingRequest"];
            };
        };
        responses: {
            /** @description What the point added. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TrainingResult"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    drawStatsChart: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["StatsChartRequest"];
            };
        };
        responses: {
            /** @description The chart, 400 by 360. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "image/svg+xml": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    setAvatar: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["AvatarRequest"];
            };
        };
        responses: {
            /** @description The avatar, which is now also the caller's profile picture. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AvatarResult"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    setPartnerNickname: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PartnerNicknameRequest"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    markLevelUpSeen: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["LevelUpSeenRequest"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getPartnerOffers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The offers, or a redirect for someone who has a partner. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PartnerOffers"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    choosePartner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PartnerChoice"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getRerolls: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Zero means used. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Rerolls"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    rerollPartnerOffers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new offers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewOffers"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getSeasonChoice: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The current partner and any offers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeasonChoice"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    keepPartner: {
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
    decideOnNewPartner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The offers. A repeat gets the same ones. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewOffers"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    selectSeasonPartner: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PartnerChoice"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    rerollSeasonOffers: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new offers. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NewOffers"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listSeasonWinners: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The latest twenty seasons, newest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PastSeasons"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getLeaderboard: {
        parameters: {
            query?: {
                page?: components["parameters"]["LeaderboardPage"];
                /** @description Answers with the page that the caller is on, or the first if there is none. */
                find?: components["parameters"]["LeaderboardFind"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Fifty places. A tie goes to whoever got there first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Leaderboard"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getWordleGame: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The open round, or the last one until the next starts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordleGame"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    guessWordle: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["WordGuessRequest"];
            };
        };
        responses: {
            /** @description The guess, with its feedback. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordGuess"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listWordleGuesses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, the caller's own included. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordGuesses"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getWordleAnswer: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The word. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["WordleAnswer"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getWordleHistory: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                per_page?: components["parameters"]["HistoryPageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. An open round is listed without its answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameHistory"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listPokemonNames: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The same for every round, so a browser may keep it for a day. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        pokemons: components["schemas"]["PokemonName"][];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getFootprintGame: {
        parameters: {
            query?: {
                /** @description Leaves `pokemons` empty, for a client that has them from `/pokebot/names`. */
                names?: components["parameters"]["Names"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The open round, or the last one until the next starts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FootprintGame"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    guessFootprint: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PokemonGuessRequest"];
            };
        };
        responses: {
            /** @description The guess, with its feedback. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokemonGuess"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listFootprintGuesses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, the caller's own included. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokemonGuesses"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    previewFootprintGuess: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GuessPreviewRequest"];
            };
        };
        responses: {
            /** @description The sprite of the named Pokémon. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuessPreview"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getFootprintHistory: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                per_page?: components["parameters"]["HistoryPageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. An open round is listed without its answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameHistory"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCriesGame: {
        parameters: {
            query?: {
                /** @description Leaves `pokemons` empty, for a client that has them from `/pokebot/names`. */
                names?: components["parameters"]["Names"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The open round, or the last one until the next starts. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CriesGame"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    guessCries: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PokemonGuessRequest"];
            };
        };
        responses: {
            /** @description The guess, with its feedback. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokemonGuess"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listCriesGuesses: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, the caller's own included. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PokemonGuesses"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    previewCriesGuess: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["GuessPreviewRequest"];
            };
        };
        responses: {
            /** @description The sprite of the named Pokémon. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuessPreview"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCry: {
        parameters: {
            query?: {
                /** @description The kind of sound to compare with. The default is that of the shared round. */
                kind?: components["parameters"]["CryKind"];
            };
            header?: never;
            path: {
                /** @description A Pokémon's name, or a round's `cries_number`. */
                guess_name: components["parameters"]["CryName"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The sound. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Cry"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCriesHistory: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                per_page?: components["parameters"]["HistoryPageSize"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first. An open round is listed without its answer. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GameHistory"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPracticeRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The latest one. The first call starts one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PracticeRound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    startPracticeRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new round, which replaces the last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PracticeRound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    guessInPractice: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["PracticeGuessRequest"];
            };
        };
        responses: {
            /** @description The round after the guess. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PracticeRound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getToday: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Each game, in its shared and its daily round. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Today"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getDailyRound: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The round, as far as the caller has played it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DailyRound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    guessInDailyRound: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path: {
                game: components["parameters"]["Game"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["DailyGuessRequest"];
            };
        };
        responses: {
            /** @description The round after the guess. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DailyRound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getEvolutions: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description None for a partner at the end of its line. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Evolutions"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    evolvePartner: {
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
                "application/json": components["schemas"]["EvolutionRequest"];
            };
        };
        responses: {
            /** @description The partner, evolved. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Partner"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getRaid: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The raid, and the caller's part in it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Raid"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    attackRaid: {
        parameters: {
            query?: never;
            header?: {
                /** @description A repeat with the same key within a day gets the first answer and does nothing. */
                "Idempotency-Key"?: components["parameters"]["IdempotencyKey"];
            };
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The damage done, and the health that is left. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RaidAttack"];
                };
            };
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
    startReleasePreview: {
        parameters: {
            query: {
                token: string;
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the remote's first page. */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    endReleasePreview: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description To the home page. */
            302: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    publishRelease: {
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
                    files: {
                        path: string;
                        /** @description The file's bytes in base64. */
                        content: string;
                    }[];
                };
            };
        };
        responses: {
            /** @description The stored release. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        version: components["schemas"]["ReleaseVersion"];
                        isNew: boolean;
                        size: number;
                        problems: components["schemas"]["ReleaseProblems"];
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    raiseServiceTopic: {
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
                    topic: string;
                    /** @description The users whose tabs hear it. Without it all do, a visitor's too. */
                    to?: components["schemas"]["Id"][];
                };
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    notifyFromService: {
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
                    to: components["schemas"]["Id"][] | "everyone";
                    title: string;
                    message: string;
                    /** @description The path on the club's site that a click opens. */
                    url?: string;
                    /** @description A second notification with the same key is dropped. */
                    key?: string;
                };
            };
        };
        responses: {
            /** @description Whether it was sent, or dropped as a repeat. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        isNew: boolean;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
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
    listEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Those still to come or running, then those that have ended; each earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createEvent: {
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
                "application/json": components["schemas"]["NewEvent"];
            };
        };
        responses: {
            /** @description The event, or the first of the series. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubEvent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getAgenda: {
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
            /** @description Twenty a page, in the order of the whole list. A page past the end is the last. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Agenda"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getOwnEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The next twenty, with those on whose waitlist one stands. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["OwnEvents"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    searchEvents: {
        parameters: {
            query?: {
                /** @description Words that must all be in the title, place, host or description. */
                text?: components["parameters"]["EventSearch"];
                when?: components["parameters"]["EventWhen"];
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Thirty a page. Those to come are first, then the past from the latest back. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["FoundEvents"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getEventMonth: {
        parameters: {
            query: {
                /** @description As in `2027-01`. */
                month: components["parameters"]["Month"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 500, by date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventListings"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listDrafts: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 500, by date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventListings"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    importEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ImportRequest"];
            };
        };
        responses: {
            /** @description What was made, or with `dry_run` what would be. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventImport"];
                };
            };
            /** @description Nothing was made. With the code `bad_import`, it lists every problem. */
            400: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["RefusedImport"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getImportTemplate: {
        parameters: {
            query?: {
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getFigures: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description For a period of up to ten years, and for each month of it. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Figures"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    exportFigures: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
                /** @description A row for each month, unless this says otherwise. */
                by?: components["parameters"]["FiguresBy"];
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    joinEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventSignUp"];
            };
        };
        responses: {
            /** @description Joining twice changes nothing but the `answers` that are sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventJoined"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    leaveEvent: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventChoice"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    uploadCover: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": {
                    coverFile: components["schemas"]["PictureFile"];
                };
            };
        };
        responses: {
            /** @description Its address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": {
                        cover: string;
                    };
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    publishEvents: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventIds"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getEvent: {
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
            /** @description The event. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubEvent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    confirmEvent: {
        parameters: {
            query?: {
                /** @description Left out, it is `checked-in` when anyone has been, and otherwise `everyone`. */
                came?: components["parameters"]["WhoCame"];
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
    deleteEvent: {
        parameters: {
            query?: {
                /** @description Also the events of the same weekly series that are later by date. */
                following?: components["parameters"]["FollowingEvents"];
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
    updateEvent: {
        parameters: {
            query?: {
                /** @description Also the events of the same weekly series that are later by date. */
                following?: components["parameters"]["FollowingEvents"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["EventChanges"];
            };
        };
        responses: {
            /** @description The event as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubEvent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    changeAnswers: {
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
                "application/json": components["schemas"]["AnswerChanges"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    messageAttendees: {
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
                "application/json": components["schemas"]["NewEventMessage"];
            };
        };
        responses: {
            /** @description Sent. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["EventMessageSent"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    readTicket: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                ticket: components["parameters"]["Ticket"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Its holder, who may have left since. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ZephyrPerson"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    exportAttendees: {
        parameters: {
            query?: {
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listGuests: {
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
            /** @description Each in order of joining. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    addWalkIn: {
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
                "application/json": components["schemas"]["WalkIn"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    checkInGuest: {
        parameters: {
            query?: {
                /** @description Give them a place first, if they have none. */
                admit?: components["parameters"]["Admit"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Of two helpers who check in one person, one gets `already`. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["GuestCheckedIn"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    undoGuestCheckIn: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    givePlace: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    removeAttendee: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                userId: components["parameters"]["AttendeeId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    findPeople: {
        parameters: {
            query: {
                search: components["parameters"]["PersonSearch"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to ten matches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PeopleFound"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getEventCalendar: {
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
            /** @description An iCalendar file. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getSeats: {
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
            /** @description The seats, row by row. An event without a plan has none. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlan"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    drawSeats: {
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
                "application/json": components["schemas"]["Room"];
            };
        };
        responses: {
            /** @description The plan as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlan"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    takeSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                seatId: components["parameters"]["SeatId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    freeSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                seatId: components["parameters"]["SeatId"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    assignSeat: {
        parameters: {
            query?: never;
            header?: never;
            path: {
                id: components["parameters"]["Id"];
                seatId: components["parameters"]["SeatId"];
            };
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["SeatAssignment"];
            };
        };
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    listSeatPlans: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The first 100, earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlanList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listRooms: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The last 100 with a plan, latest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["SeatPlanList"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getClubCalendar: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An iCalendar feed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description The feed still has the `ETag` in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    getFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The address, if there is one. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrivateFeed"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createFeed: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The new address. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["PrivateFeed"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    revokeFeed: {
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
    getPrivateCalendar: {
        parameters: {
            query: {
                token: components["parameters"]["FeedToken"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description An iCalendar feed. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/calendar": string;
                };
            };
            /** @description The feed still has the `ETag` in `If-None-Match`. */
            304: {
                headers: {
                    [name: string]: unknown;
                };
                content?: never;
            };
            default: components["responses"]["Failure"];
        };
    };
    listReservations: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
                limit?: components["parameters"]["ReservationLimit"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Upcoming ones first, soonest on top; then past ones, latest on top. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationPage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createReservation: {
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
                "application/json": components["schemas"]["NewReservation"];
            };
        };
        responses: {
            /** @description The reservation. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationMade"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getDayAvailability: {
        parameters: {
            query: {
                date: components["parameters"]["AvailabilityDate"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The day's equipment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["DayAvailability"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listNoTrainingDates: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description The closed days. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoTrainingDates"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getCalendarAvailability: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Availability by date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["CalendarAvailability"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    cancelReservation: {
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
                "application/json": components["schemas"]["CancellationReason"];
            };
        };
        responses: {
            /** @description Cancelled. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationCancelled"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getPayment: {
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
            /** @description What was paid, and what the holder has now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Payment"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    cancelReservationAsBoard: {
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
                "application/json": components["schemas"]["CancellationReason"];
            };
        };
        responses: {
            /** @description Cancelled. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ReservationCancelled"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description All the rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubRules"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    updateRules: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["ClubRulesChange"];
            };
        };
        responses: {
            /** @description All the rules. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ClubRules"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listComingReservations: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By date, then in the order of booking. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["ComingReservations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    checkIn: {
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
    listNoShows: {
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
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["NoShows"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listTeams: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Teams"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createTeam: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewTeam"];
            };
        };
        responses: {
            /** @description The team. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    findTeammates: {
        parameters: {
            query: {
                search: components["parameters"]["TeammateSearch"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Up to ten matches. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Teammates"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteTeam: {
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
    updateTeam: {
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
                "application/json": components["schemas"]["TeamChanges"];
            };
        };
        responses: {
            /** @description The team as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Team"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    leaveTeam: {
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
    createStanding: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewStanding"];
            };
        };
        responses: {
            /** @description The days that were booked, and those that were not. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["StandingMade"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteStanding: {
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
    getSchedule: {
        parameters: {
            query?: {
                /** @description Any day of the first week. Today, when left out. */
                week?: components["parameters"]["ScheduleWeek"];
                weeks?: components["parameters"]["ScheduleWeeks"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In order: the training days, and any other that holds a reservation. Monday to Wednesday are always there, with a `closure` if the club does not train then. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Schedule"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    watchDay: {
        parameters: {
            query?: {
                /** @description Everything that is fully booked, when left out. */
                equipment_id?: components["parameters"]["WatchedEquipment"];
            };
            header?: never;
            path: {
                date: components["parameters"]["WatchedDate"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    unwatchDay: {
        parameters: {
            query?: {
                /** @description Everything that is fully booked, when left out. */
                equipment_id?: components["parameters"]["WatchedEquipment"];
            };
            header?: never;
            path: {
                date: components["parameters"]["WatchedDate"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            200: components["responses"]["Success"];
            default: components["responses"]["Failure"];
        };
    };
    getOwnLedger: {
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
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenLedger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listTokenHolders: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By name. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenHolders"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getHolderLedger: {
        parameters: {
            query?: {
                page?: components["parameters"]["Page"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenLedger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    correctTokens: {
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
                "application/json": components["schemas"]["TokenCorrection"];
            };
        };
        responses: {
            /** @description The first page of the ledger. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["TokenLedger"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listEquipment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description In the order it was added. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Inventory"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createEquipment: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewEquipment"];
            };
        };
        responses: {
            /** @description The equipment. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Equipment"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    updateEquipment: {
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
                "application/json": components["schemas"]["EquipmentChanges"];
            };
        };
        responses: {
            /** @description The equipment as it is now. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Equipment"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    previewStockChange: {
        parameters: {
            query: {
                /** @description 0 previews retiring the equipment. */
                amount: components["parameters"]["StockAmount"];
            };
            header?: never;
            path: {
                id: components["parameters"]["Id"];
            };
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description On each day, those who booked first keep their place. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AffectedReservations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    listClosures: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Earliest first. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Closures"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    createClosure: {
        parameters: {
            query?: never;
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody: {
            content: {
                "application/json": components["schemas"]["NewClosure"];
            };
        };
        responses: {
            /** @description The closure. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Closure"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    previewClosure: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description By date. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["AffectedReservations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    deleteClosure: {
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
    listLateCancellations: {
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
            /** @description Newest first, ten a page. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["LateCancellations"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    getUsage: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description Every training day of the range, which is a year at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "application/json": components["schemas"]["Usage"];
                };
            };
            default: components["responses"]["Failure"];
        };
    };
    exportReservations: {
        parameters: {
            query: {
                from: components["parameters"]["RangeFrom"];
                /** @description Inclusive. */
                to: components["parameters"]["RangeTo"];
                /** @description Between cells; a comma if left out. Where decimals have one, Excel expects semicolons. */
                separator?: components["parameters"]["Separator"];
            };
            header?: never;
            path?: never;
            cookie?: never;
        };
        requestBody?: never;
        responses: {
            /** @description UTF-8 with a byte order mark. The range is a year at most. */
            200: {
                headers: {
                    [name: string]: unknown;
                };
                content: {
                    "text/csv": string;
                };
            };
            default: components["responses"]["Failure"];
        };
    };
}
export type OperationWithoutUser =
    | "getClub"
    | "listReleases"
    | "promoteRelease"
    | "rollBackRelease"
    | "unpinRemote"
    | "createReleasePreview"
    | "getReleaseHealth"
    | "reportReleaseHealth"
    | "reportReleaseFailure"
    | "startReleasePreview"
    | "endReleasePreview"
    | "publishRelease"
    | "raiseServiceTopic"
    | "notifyFromService"
    | "getCsrfToken"
    | "getLoginUrl"
    | "startLogin"
    | "finishLogin"
    | "refreshSession"
    | "logout"
    | "streamChanges"
    | "listEvents"
    | "getAgenda"
    | "searchEvents"
    | "getEventMonth"
    | "getEvent"
    | "getEventCalendar"
    | "getClubCalendar"
    | "getPrivateCalendar";
