// Generated from openapi/ by "npm run generate". Do not edit.

export interface paths {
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
}
export type webhooks = Record<string, never>;
export interface components {
    schemas: {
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
        SeasonInfo: {
            current_season: number;
            user_season: number;
            needs_update: boolean;
            rerolls: number;
            season_name?: string;
            /** Format: date */
            season_ends_on?: string | null;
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
        /**
         * @description What the editor saw in each field that they change, in the body's own shape. If another
         *     value has been saved there since, the answer is 409 `edit_conflict`. A server with this
         *     capability also takes an `Idempotency-Key` on every write of a signed-in user.
         */
        Expected: {
            [key: string]: unknown;
        };
        /** Format: date-time */
        Instant: string;
        Id: number;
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
        /** @description A repeat with the same key within a day gets the first answer and does nothing. */
        IdempotencyKey: string;
        Page: number;
    };
    requestBodies: never;
    headers: never;
    pathItems: never;
}
export type $defs = Record<string, never>;
export interface operations {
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
}
