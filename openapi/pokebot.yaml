openapi: 3.1.0
info:
  title: Guildhall Pokebot
  version: 1.0.0
  description: |
    Partners, seasons, the leaderboard and three shared games: Wordle, Sentry Duty (`footprint`)
    and Rescue Call (`cries`). The additions come in these capabilities:

    - `pokebot-partner`: nicknames, level-ups, the season's name, past winners, leaderboard pages.
    - `pokebot-rounds`: round ids, results, rewards, streaks and the kind of clue.
    - `pokebot-practice`: solo rounds.
    - `pokebot-names`: the names that may be guessed, apart from a round's state.
    - `pokebot-daily`: a round of one's own each day, and what is left to play today.
    - `pokebot-evolution`: evolving a partner.
    - `pokebot-raid`: the weekly boss.
x-guard-steps:
  partner: { field: pokemon_name, when: unset, shell: true }
  season: { call: /pokebot/season/info, field: needs_update, shell: true }
paths:
  /pokebot/:
    get:
      operationId: getPokebot
      summary: The caller's partner
      x-access: user
      responses:
        "200":
          description: The overview, or null for someone without a partner.
          content:
            application/json:
              schema:
                { oneOf: [{ $ref: "#/components/schemas/PokebotOverview" }, { type: "null" }] }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/stats:
    patch:
      operationId: trainStat
      summary: Spend a training point on a stat
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/TrainingRequest" }
      responses:
        "200":
          description: What the point added.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TrainingResult" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/stats/chart:
    post:
      operationId: drawStatsChart
      summary: Draw six stats as a radar chart
      x-access: user
      x-while-suspended: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/StatsChartRequest" }
      responses:
        "200":
          description: The chart, 400 by 360.
          content:
            image/svg+xml:
              schema: { type: string }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/avatar:
    post:
      operationId: setAvatar
      summary: Pick one of the partner's twelve avatars
      x-access: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/AvatarRequest" }
      responses:
        "200":
          description: The avatar, which is now also the caller's profile picture.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/AvatarResult" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/nickname:
    put:
      operationId: setPartnerNickname
      summary: Give the partner a nickname, or take it away
      x-access: user
      x-capability: pokebot-partner
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PartnerNicknameRequest" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/level-up/seen:
    post:
      operationId: markLevelUpSeen
      summary: Record that a level-up has been shown
      x-access: user
      x-while-suspended: true
      x-capability: pokebot-partner
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/LevelUpSeenRequest" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/choose:
    get:
      operationId: getPartnerOffers
      summary: The three Pokémon on offer as a first partner
      x-access: user
      responses:
        "200":
          description: The offers, or a redirect for someone who has a partner.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PartnerOffers" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: choosePartner
      summary: Take one of the offers, for good
      x-access: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PartnerChoice" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/reroll:
    get:
      operationId: getRerolls
      summary: How many rerolls the caller has left
      x-access: user
      responses:
        "200":
          description: Zero means used.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Rerolls" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: rerollPartnerOffers
      summary: Spend the reroll on three new offers
      x-access: user
      responses:
        "200":
          description: The new offers.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewOffers" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/info:
    get:
      operationId: getSeasonInfo
      summary: The season, and whether the caller must update for it
      x-access: user
      responses:
        "200":
          description: Someone without a partner needs no update.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeasonInfo" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/choose:
    get:
      operationId: getSeasonChoice
      summary: Where the caller is in the season update
      description: Refused with `no_partner`, in a sentence containing "no pokemon", without a partner.
      x-access: user
      responses:
        "200":
          description: The current partner and any offers.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/SeasonChoice" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/choose/keep:
    post:
      operationId: keepPartner
      summary: Take the current partner into the new season
      x-access: user
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/choose/decide-new:
    post:
      operationId: decideOnNewPartner
      summary: Give up keeping the partner, and get offers
      x-access: user
      responses:
        "200":
          description: The offers. A repeat gets the same ones.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewOffers" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/choose/select:
    post:
      operationId: selectSeasonPartner
      summary: Take one of the offers into the new season
      x-access: user
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PartnerChoice" }
      responses:
        "200": { $ref: "common.yaml#/components/responses/Success" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/reroll:
    post:
      operationId: rerollSeasonOffers
      summary: Spend the season's reroll on three new offers
      x-access: user
      responses:
        "200":
          description: The new offers.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/NewOffers" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/season/winners:
    get:
      operationId: listSeasonWinners
      summary: The top three of past seasons
      x-access: user
      x-capability: pokebot-partner
      responses:
        "200":
          description: The latest twenty seasons, newest first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PastSeasons" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/leaderboard:
    get:
      operationId: getLeaderboard
      summary: Partners by season XP
      x-access: user
      parameters:
        - $ref: "#/components/parameters/LeaderboardPage"
        - $ref: "#/components/parameters/LeaderboardFind"
      responses:
        "200":
          description: Fifty places. A tie goes to whoever got there first.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Leaderboard" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/wordle:
    get:
      operationId: getWordleGame
      summary: The shared round of Wordle
      x-access: user
      responses:
        "200":
          description: The open round, or the last one until the next starts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordleGame" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: guessWordle
      summary: Make the day's Wordle guess
      description: "Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `already_guessed`, `round_over`, `no_partner`."
      x-access: guild
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/WordGuessRequest" }
      responses:
        "200":
          description: The guess, with its feedback.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordGuess" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/wordle/guesses:
    get:
      operationId: listWordleGuesses
      summary: Everyone's guesses in the Wordle round
      x-access: user
      responses:
        "200":
          description: Newest first, the caller's own included.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordGuesses" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/wordle/answer:
    get:
      operationId: getWordleAnswer
      summary: The word of a round that has ended
      description: Refused with `round_open` until then.
      x-access: user
      responses:
        "200":
          description: The word.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/WordleAnswer" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/wordle/history:
    get:
      operationId: getWordleHistory
      summary: Rounds of Wordle
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
        - $ref: "#/components/parameters/HistoryPageSize"
      responses:
        "200":
          description: Newest first. An open round is listed without its answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameHistory" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/names:
    get:
      operationId: listPokemonNames
      summary: The names that may be guessed in Sentry Duty and Rescue Call
      x-access: user
      x-capability: pokebot-names
      responses:
        "200":
          description: The same for every round, so a browser may keep it for a day.
          content:
            application/json:
              schema:
                type: object
                required: [pokemons]
                properties:
                  pokemons: { type: array, items: { $ref: "#/components/schemas/PokemonName" } }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/footprint:
    get:
      operationId: getFootprintGame
      summary: The shared round of Sentry Duty
      x-access: user
      parameters:
        - $ref: "#/components/parameters/Names"
      responses:
        "200":
          description: The open round, or the last one until the next starts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/FootprintGame" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: guessFootprint
      summary: Make the day's Sentry Duty guess
      description: "Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `already_guessed`, `round_over`, `no_partner`."
      x-access: guild
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PokemonGuessRequest" }
      responses:
        "200":
          description: The guess, with its feedback.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PokemonGuess" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/footprint/guesses:
    get:
      operationId: listFootprintGuesses
      summary: Everyone's guesses in the Sentry Duty round
      x-access: user
      responses:
        "200":
          description: Newest first, the caller's own included.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PokemonGuesses" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/footprint/query:
    post:
      operationId: previewFootprintGuess
      summary: Preview a Sentry Duty guess
      # It only reads, so there is no answer to store with a key.
      x-calls-out: true
      x-access: user
      x-while-suspended: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GuessPreviewRequest" }
      responses:
        "200":
          description: The sprite of the named Pokémon.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuessPreview" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/footprint/history:
    get:
      operationId: getFootprintHistory
      summary: Rounds of Sentry Duty
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
        - $ref: "#/components/parameters/HistoryPageSize"
      responses:
        "200":
          description: Newest first. An open round is listed without its answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameHistory" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/cries:
    get:
      operationId: getCriesGame
      summary: The shared round of Rescue Call
      x-access: user
      parameters:
        - $ref: "#/components/parameters/Names"
      responses:
        "200":
          description: The open round, or the last one until the next starts.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/CriesGame" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: guessCries
      summary: Make the day's Rescue Call guess
      description: "Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `already_guessed`, `round_over`, `no_partner`."
      x-access: guild
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PokemonGuessRequest" }
      responses:
        "200":
          description: The guess, with its feedback.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PokemonGuess" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/cries/guesses:
    get:
      operationId: listCriesGuesses
      summary: Everyone's guesses in the Rescue Call round
      x-access: user
      responses:
        "200":
          description: Newest first, the caller's own included.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PokemonGuesses" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/cries/query:
    post:
      operationId: previewCriesGuess
      summary: Preview a Rescue Call guess
      # It only reads, so there is no answer to store with a key.
      x-calls-out: true
      x-access: user
      x-while-suspended: true
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/GuessPreviewRequest" }
      responses:
        "200":
          description: The sprite of the named Pokémon.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GuessPreview" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/cries/sound/{guess_name}:
    get:
      operationId: getCry
      summary: A Pokémon's cry, or a round's mystery cry
      x-access: user
      parameters:
        - $ref: "#/components/parameters/CryName"
        - $ref: "#/components/parameters/CryKind"
      responses:
        "200":
          description: The sound.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Cry" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/cries/history:
    get:
      operationId: getCriesHistory
      summary: Rounds of Rescue Call
      x-access: user
      parameters:
        - $ref: "common.yaml#/components/parameters/Page"
        - $ref: "#/components/parameters/HistoryPageSize"
      responses:
        "200":
          description: Newest first. An open round is listed without its answer.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/GameHistory" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/practice/{game}:
    get:
      operationId: getPracticeRound
      summary: The caller's practice round
      x-access: user
      x-capability: pokebot-practice
      parameters:
        - $ref: "#/components/parameters/Game"
      responses:
        "200":
          description: The latest one. The first call starts one.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PracticeRound" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: startPracticeRound
      summary: Start a new practice round
      x-access: user
      x-capability: pokebot-practice
      parameters:
        - $ref: "#/components/parameters/Game"
      responses:
        "200":
          description: The new round, which replaces the last.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PracticeRound" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/practice/{game}/guesses:
    post:
      operationId: guessInPractice
      summary: Guess in the practice round
      x-access: user
      x-capability: pokebot-practice
      parameters:
        - $ref: "#/components/parameters/Game"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/PracticeGuessRequest" }
      responses:
        "200":
          description: The round after the guess.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/PracticeRound" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/today:
    get:
      operationId: getToday
      summary: What the caller can still play today
      x-access: user
      x-capability: pokebot-daily
      responses:
        "200":
          description: Each game, in its shared and its daily round.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Today" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/daily/{game}:
    get:
      operationId: getDailyRound
      summary: The caller's own round of the day
      description: The puzzle is the same for everyone until the club's midnight.
      x-access: user
      x-capability: pokebot-daily
      parameters:
        - $ref: "#/components/parameters/Game"
      responses:
        "200":
          description: The round, as far as the caller has played it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DailyRound" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/daily/{game}/guesses:
    post:
      operationId: guessInDailyRound
      summary: Guess in the daily round
      description: "Refusals cost nothing: `unknown_guess`, `ambiguous_guess`, `already_tried`, `round_over`, `no_partner`."
      x-access: guild
      x-capability: pokebot-daily
      parameters:
        - $ref: "#/components/parameters/Game"
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/DailyGuessRequest" }
      responses:
        "200":
          description: The round after the guess.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/DailyRound" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/evolution:
    get:
      operationId: getEvolutions
      summary: What the caller's partner can evolve into
      x-access: user
      x-capability: pokebot-evolution
      responses:
        "200":
          description: None for a partner at the end of its line.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Evolutions" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
    post:
      operationId: evolvePartner
      summary: Evolve the partner, for good
      description: "Refused with `cannot_evolve` or `level_too_low`."
      x-access: user
      x-capability: pokebot-evolution
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: "#/components/schemas/EvolutionRequest" }
      responses:
        "200":
          description: The partner, evolved.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Partner" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/raid:
    get:
      operationId: getRaid
      summary: This week's boss
      x-access: user
      x-capability: pokebot-raid
      responses:
        "200":
          description: The raid, and the caller's part in it.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Raid" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
  /pokebot/raid/attack:
    post:
      operationId: attackRaid
      summary: Make the day's attack on the boss
      description: "Refused with `already_attacked`, `raid_over` or `no_partner`."
      x-access: guild
      x-capability: pokebot-raid
      parameters:
        - $ref: "common.yaml#/components/parameters/IdempotencyKey"
      responses:
        "200":
          description: The damage done, and the health that is left.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/RaidAttack" }
        default: { $ref: "common.yaml#/components/responses/Failure" }
components:
  parameters:
    Game:
      name: game
      in: path
      required: true
      schema: { type: string, enum: [wordle, footprint, cries] }
    HistoryPageSize:
      name: per_page
      in: query
      schema: { type: integer, minimum: 1, maximum: 50, default: 10 }
    Names:
      name: names
      in: query
      x-capability: pokebot-names
      description: Leaves `pokemons` empty, for a client that has them from `/pokebot/names`.
      schema: { type: string, enum: [omit] }
    CryName:
      name: guess_name
      in: path
      required: true
      description: A Pokémon's name, or a round's `cries_number`.
      schema: { type: string, minLength: 1, maxLength: 50 }
    CryKind:
      name: kind
      in: query
      x-capability: pokebot-rounds
      description: The kind of sound to compare with. The default is that of the shared round.
      schema: { $ref: "#/components/schemas/ClueKind" }
    LeaderboardPage:
      name: page
      in: query
      x-capability: pokebot-partner
      schema: { type: integer, minimum: 1, maximum: 100000 }
    LeaderboardFind:
      name: find
      in: query
      x-capability: pokebot-partner
      description: Answers with the page that the caller is on, or the first if there is none.
      schema: { type: string, enum: [me] }
  schemas:
    ImageUrl: { type: string, description: Ready for an image element. }
    AvatarUrl:
      type: string
      description: Ends in `/{id}.png`, with an id from 1 to 12. The other eleven are beside it.
    PokemonGender: { type: string, enum: [male, female, genderless] }
    PokemonType:
      type: string
      enum:
        [
          normal,
          fire,
          water,
          electric,
          grass,
          ice,
          fighting,
          poison,
          ground,
          flying,
          psychic,
          bug,
          rock,
          ghost,
          dragon,
          dark,
          steel,
          fairy,
        ]
    StatKey:
      type: string
      enum: [max_hp, attack, defense, special_attack, special_defense, speed]
    Partner:
      description: Each stat includes its `improvement_`, the part that came from training.
      type: object
      required:
        - pokemon_name
        - nick_name
        - gender
        - nature
        - level
        - wins
        - guesses
        - last_interacted
        - pokemon_avatar
        - training_points
        - hp
        - max_hp
        - attack
        - defense
        - special_attack
        - special_defense
        - speed
        - improvement_max_hp
        - improvement_attack
        - improvement_defense
        - improvement_special_attack
        - improvement_special_defense
        - improvement_speed
      properties:
        pokemon_name: { type: string }
        nick_name: { type: [string, "null"] }
        gender: { $ref: "#/components/schemas/PokemonGender" }
        nature: { type: string }
        level: { type: integer }
        wins: { type: integer }
        guesses: { type: integer }
        last_interacted: { type: string, format: date-time, description: "When it was chosen." }
        pokemon_avatar: { $ref: "#/components/schemas/AvatarUrl" }
        training_points: { type: integer }
        hp: { type: integer }
        max_hp: { type: integer }
        attack: { type: integer }
        defense: { type: integer }
        special_attack: { type: integer }
        special_defense: { type: integer }
        speed: { type: integer }
        improvement_max_hp: { type: integer }
        improvement_attack: { type: integer }
        improvement_defense: { type: integer }
        improvement_special_attack: { type: integer }
        improvement_special_defense: { type: integer }
        improvement_speed: { type: integer }
        is_shiny: { type: boolean, x-capability: pokebot-partner }
        losses: { type: integer, x-capability: pokebot-partner }
        dex: { type: integer, x-capability: pokebot-partner }
    PokebotOverview:
      type: object
      required: [pokemon, pokemon_sprite, current_xp, xp_next_level, type1, type2]
      properties:
        pokemon: { $ref: "#/components/schemas/Partner" }
        pokemon_sprite: { $ref: "#/components/schemas/ImageUrl" }
        current_xp: { type: integer, description: "XP earned within this level." }
        xp_next_level:
          type: integer
          description: "The XP this level takes in all. Zero at level 100."
        type1: { $ref: "#/components/schemas/PokemonType" }
        type2: { oneOf: [{ $ref: "#/components/schemas/PokemonType" }, { type: "null" }] }
        level_up:
          $ref: "#/components/schemas/LevelUp"
          description: "Present until it is marked as seen."
          x-capability: pokebot-partner
        streaks: { $ref: "#/components/schemas/GameStreaks", x-capability: pokebot-rounds }
        avatar_credits:
          type: string
          x-capability: pokebot-partner
          description: A text file naming the artists, to link to. Present with downloaded portraits.
    LevelUp:
      type: object
      required: [from, to]
      properties:
        from: { type: integer }
        to: { type: integer }
    Streak:
      description: Club days in a row with a guess in one shared game, or with its daily round solved.
      type: object
      required: [current, best, played_today]
      properties:
        current: { type: integer }
        best: { type: integer }
        played_today: { type: boolean }
    GameStreaks:
      type: object
      required: [wordle, footprint, cries]
      properties:
        wordle: { $ref: "#/components/schemas/Streak" }
        footprint: { $ref: "#/components/schemas/Streak" }
        cries: { $ref: "#/components/schemas/Streak" }
    LevelUpSeenRequest:
      type: object
      required: [level]
      properties:
        level: { type: integer, minimum: 1, maximum: 100 }
    PartnerNicknameRequest:
      type: object
      required: [nick_name]
      properties:
        nick_name:
          type: string
          maxLength: 100
          description: "At most 20 characters. Empty removes it."
        expected: { $ref: "common.yaml#/components/schemas/Expected" }
    TrainingRequest:
      type: object
      required: [statKey]
      properties:
        statKey: { $ref: "#/components/schemas/StatKey" }
    TrainingResult:
      type: object
      required: [improvement]
      properties:
        improvement: { type: integer, minimum: 1, maximum: 3 }
    StatsChartRequest:
      type: object
      required: [hp, attack, defense, special_attack, special_defense, speed, text_color]
      properties:
        hp: { type: integer, minimum: 0, maximum: 9999 }
        attack: { type: integer, minimum: 0, maximum: 9999 }
        defense: { type: integer, minimum: 0, maximum: 9999 }
        special_attack: { type: integer, minimum: 0, maximum: 9999 }
        special_defense: { type: integer, minimum: 0, maximum: 9999 }
        speed: { type: integer, minimum: 0, maximum: 9999 }
        text_color: { type: string, enum: [white, black] }
    AvatarRequest:
      type: object
      required: [newAvatarId]
      properties:
        newAvatarId: { type: integer, minimum: 1, maximum: 12 }
    AvatarResult:
      type: object
      required: [avatar]
      properties:
        avatar: { $ref: "#/components/schemas/AvatarUrl" }
    PartnerOffer:
      description: The female sprites are null for species that look the same in both sexes.
      type: object
      required:
        - pokemon_name
        - gender
        - nature
        - shiny
        - type1
        - type2
        - sprite_front_default
        - sprite_front_shiny_default
        - sprite_front_female
        - sprite_front_shiny_female
      properties:
        pokemon_name: { type: string }
        gender: { $ref: "#/components/schemas/PokemonGender" }
        nature: { type: string }
        shiny: { type: boolean }
        type1: { $ref: "#/components/schemas/PokemonType" }
        type2: { oneOf: [{ $ref: "#/components/schemas/PokemonType" }, { type: "null" }] }
        sprite_front_default: { $ref: "#/components/schemas/ImageUrl" }
        sprite_front_shiny_default: { $ref: "#/components/schemas/ImageUrl" }
        sprite_front_female: { type: [string, "null"] }
        sprite_front_shiny_female: { type: [string, "null"] }
        evolves_at:
          type: [integer, "null"]
          description: The level of its first evolution. Null if it has none.
          x-capability: pokebot-evolution
        pokemon_avatar: { $ref: "#/components/schemas/AvatarUrl" }
    PartnerOffers:
      type: object
      properties:
        pokebot_options: { type: array, items: { $ref: "#/components/schemas/PartnerOffer" } }
        redirect: { type: string, description: "The page to go to instead." }
    PartnerChoice:
      description: Must match one of the offers exactly.
      type: object
      required: [pokemon_name, gender, nature, shiny]
      properties:
        pokemon_name: { type: string, maxLength: 50 }
        gender: { $ref: "#/components/schemas/PokemonGender" }
        nature: { type: string, maxLength: 20 }
        shiny: { type: boolean }
    Rerolls:
      type: object
      required: [rerolls]
      properties:
        rerolls: { type: integer }
    NewOffers:
      type: object
      required: [pokebot_options, rerolls]
      properties:
        pokebot_options: { type: array, items: { $ref: "#/components/schemas/PartnerOffer" } }
        rerolls: { type: integer }
    SeasonInfo:
      type: object
      required: [current_season, user_season, needs_update, rerolls]
      properties:
        current_season: { type: integer }
        user_season: { type: integer }
        needs_update: { type: boolean }
        rerolls: { type: integer }
        season_name: { type: string, x-capability: pokebot-partner }
        season_ends_on: { type: [string, "null"], format: date, x-capability: pokebot-partner }
    SeasonPartner:
      type: object
      required:
        - pokemon_name
        - nick_name
        - gender
        - nature
        - level
        - is_shiny
        - pokemon_avatar
        - sprite_front_default
        - sprite_front_shiny_default
      properties:
        pokemon_name: { type: string }
        nick_name: { type: [string, "null"] }
        gender: { $ref: "#/components/schemas/PokemonGender" }
        nature: { type: string }
        level: { type: integer }
        is_shiny: { type: boolean }
        pokemon_avatar: { $ref: "#/components/schemas/AvatarUrl" }
        sprite_front_default: { $ref: "#/components/schemas/ImageUrl" }
        sprite_front_shiny_default: { $ref: "#/components/schemas/ImageUrl" }
    SeasonChoice:
      type: object
      required:
        - needs_season_update
        - current_season
        - current_pokemon
        - new_options
        - has_decided_new
        - rerolls
      properties:
        needs_season_update: { type: boolean }
        current_season: { type: integer }
        current_pokemon: { $ref: "#/components/schemas/SeasonPartner" }
        new_options: { type: array, items: { $ref: "#/components/schemas/PartnerOffer" } }
        has_decided_new: { type: boolean }
        rerolls: { type: integer }
    SeasonWinner:
      type: object
      required: [rank, username, pokemon_name, nick_name, sprite, level, experience]
      properties:
        rank: { type: integer }
        username: { type: string }
        pokemon_name: { type: string }
        nick_name: { type: [string, "null"] }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
        level: { type: integer }
        experience: { type: integer }
    PastSeason:
      type: object
      required: [season, name, finished_at, winners]
      properties:
        season: { type: integer }
        name: { type: string }
        finished_at: { $ref: "common.yaml#/components/schemas/Instant" }
        winners: { type: array, items: { $ref: "#/components/schemas/SeasonWinner" } }
    PastSeasons:
      type: object
      required: [seasons]
      properties:
        seasons: { type: array, items: { $ref: "#/components/schemas/PastSeason" } }
    LeaderboardEntry:
      type: object
      required:
        - username
        - owner_id
        - owned
        - pokemon_name
        - pokemon_avatar
        - sprite
        - is_shiny
        - level
        - wins
        - guesses
        - losses
        - experience
      properties:
        username: { type: string }
        owner_id: { type: integer }
        owned: { type: boolean, description: "Whether it is the caller's." }
        pokemon_name: { type: string }
        pokemon_avatar: { $ref: "#/components/schemas/AvatarUrl" }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
        is_shiny: { type: boolean }
        level: { type: integer }
        wins: { type: integer }
        guesses: { type: integer }
        losses: { type: integer }
        experience: { type: integer }
        rank: { type: integer, x-capability: pokebot-partner }
        nick_name: { type: [string, "null"], x-capability: pokebot-partner }
    Leaderboard:
      type: object
      required: [leaderboard]
      properties:
        leaderboard: { type: array, items: { $ref: "#/components/schemas/LeaderboardEntry" } }
        page: { type: integer, x-capability: pokebot-partner }
        has_next: { type: boolean, x-capability: pokebot-partner }
    ClueKind:
      type: string
      description: Real `footprint` and `cry` need downloaded media. `shadow` and `call` stand in.
      enum: [footprint, shadow, cry, call]
    RoundAnswer:
      description: A word, or a Pokémon with its number and sprite.
      type: object
      required: [name]
      properties:
        name: { type: string }
        dex: { type: integer }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
    Player:
      type: object
      required: [username, sprite]
      properties:
        username: { type: string }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
    RoundDetails:
      description: The answer, winner and next start appear when the round ends.
      type: object
      required: [id, number, streak]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        number: { type: integer, description: "Counts the rounds of this game from 1." }
        streak: { $ref: "#/components/schemas/Streak" }
        clue_kind: { $ref: "#/components/schemas/ClueKind" }
        answer: { $ref: "#/components/schemas/RoundAnswer" }
        winner: { $ref: "#/components/schemas/Player" }
        next_game_at: { $ref: "common.yaml#/components/schemas/Instant" }
    PlayerPokemon:
      type: object
      required: [sprite]
      properties:
        sprite: { type: [string, "null"], description: "Null without a partner." }
    PokemonName:
      type: object
      required: [name, index]
      properties:
        name: { type: string }
        index: { type: integer, description: "The dex number." }
    WordleGame:
      type: object
      required:
        - success
        - attempts
        - solved_at
        - already_guessed
        - user_pokemon
        - total_games_generated_today
      properties:
        success: { type: [boolean, "null"], description: "Null while the round is open." }
        attempts: { type: integer, description: "What remains, for everyone together." }
        solved_at: { type: [string, "null"], format: date-time }
        already_guessed:
          type: boolean
          description: "Whether the caller has made today's guess."
        user_pokemon: { $ref: "#/components/schemas/PlayerPokemon" }
        total_games_generated_today: { type: integer }
        round: { $ref: "#/components/schemas/RoundDetails", x-capability: pokebot-rounds }
    FootprintGame:
      type: object
      required:
        - success
        - attempts
        - solved_at
        - already_guessed
        - user_pokemon
        - total_games_generated_today
        - pokemons
        - footprint_img
      properties:
        success: { type: [boolean, "null"] }
        attempts: { type: integer }
        solved_at: { type: [string, "null"], format: date-time }
        already_guessed: { type: boolean }
        user_pokemon: { $ref: "#/components/schemas/PlayerPokemon" }
        total_games_generated_today: { type: integer }
        round: { $ref: "#/components/schemas/RoundDetails", x-capability: pokebot-rounds }
        pokemons: { type: array, items: { $ref: "#/components/schemas/PokemonName" } }
        footprint_img: { type: string, description: "A square PNG in base64, dark on transparent." }
    CriesGame:
      type: object
      required:
        - success
        - attempts
        - solved_at
        - already_guessed
        - user_pokemon
        - total_games_generated_today
        - pokemons
        - cries_number
      properties:
        success: { type: [boolean, "null"] }
        attempts: { type: integer }
        solved_at: { type: [string, "null"], format: date-time }
        already_guessed: { type: boolean }
        user_pokemon: { $ref: "#/components/schemas/PlayerPokemon" }
        total_games_generated_today: { type: integer }
        round: { $ref: "#/components/schemas/RoundDetails", x-capability: pokebot-rounds }
        pokemons: { type: array, items: { $ref: "#/components/schemas/PokemonName" } }
        cries_number: { type: string, description: "An opaque id for the sound call." }
    WordGuessRequest:
      type: object
      required: [guess]
      properties:
        guess: { type: string, minLength: 1, maxLength: 50 }
        round_id:
          $ref: "common.yaml#/components/schemas/Id"
          description: "The round the player was looking at."
          x-capability: pokebot-rounds
    PokemonGuessRequest:
      type: object
      required: [pokemon]
      properties:
        pokemon: { type: string, minLength: 1, maxLength: 50 }
        round_id:
          $ref: "common.yaml#/components/schemas/Id"
          description: "The round the player was looking at."
          x-capability: pokebot-rounds
    LetterFeedback: { type: string, enum: [correct, present, absent] }
    SizeHint:
      type: string
      description: How the answer compares with the guess.
      enum: [correct, bigger, smaller]
    GuessReward:
      description: Only in the answer to making the guess.
      type: object
      required: [xp]
      properties:
        xp: { type: integer }
        level_up: { $ref: "#/components/schemas/LevelUp" }
    WordGuess:
      type: object
      required: [id, guess, feedback, username, sprite]
      properties:
        id: { type: integer }
        guess: { type: string }
        feedback: { type: array, items: { $ref: "#/components/schemas/LetterFeedback" } }
        username: { type: string }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
        is_mine: { type: boolean, x-capability: pokebot-rounds }
        created_at: { type: string, format: date-time, x-capability: pokebot-rounds }
        reward: { $ref: "#/components/schemas/GuessReward", x-capability: pokebot-rounds }
    WordGuesses:
      type: object
      required: [prev_guesses]
      properties:
        prev_guesses: { type: array, items: { $ref: "#/components/schemas/WordGuess" } }
        round_id: { $ref: "common.yaml#/components/schemas/Id", x-capability: pokebot-rounds }
    PokemonGuess:
      description: The guess is the answer when `dex` is `correct`.
      type: object
      required:
        - id
        - username
        - sprite
        - guess_name
        - guess_sprite
        - guess_generation
        - guess_type1
        - guess_type2
        - guess_height
        - guess_weight
        - guess_dex
        - generation
        - type1
        - type2
        - height
        - weight
        - dex
      properties:
        id: { type: integer }
        username: { type: string }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
        guess_name: { type: string }
        guess_sprite: { $ref: "#/components/schemas/ImageUrl" }
        guess_generation: { type: integer }
        guess_type1: { $ref: "#/components/schemas/PokemonType" }
        guess_type2: { oneOf: [{ $ref: "#/components/schemas/PokemonType" }, { type: "null" }] }
        guess_height: { type: number, description: "Metres." }
        guess_weight: { type: number, description: "Kilograms." }
        guess_dex: { type: integer }
        generation: { type: boolean }
        type1: { type: boolean }
        type2: { type: boolean }
        height: { $ref: "#/components/schemas/SizeHint" }
        weight: { $ref: "#/components/schemas/SizeHint" }
        dex: { $ref: "#/components/schemas/SizeHint" }
        is_mine: { type: boolean, x-capability: pokebot-rounds }
        created_at: { type: string, format: date-time, x-capability: pokebot-rounds }
        reward: { $ref: "#/components/schemas/GuessReward", x-capability: pokebot-rounds }
    PokemonGuesses:
      type: object
      required: [prev_guesses]
      properties:
        prev_guesses: { type: array, items: { $ref: "#/components/schemas/PokemonGuess" } }
        round_id: { $ref: "common.yaml#/components/schemas/Id", x-capability: pokebot-rounds }
    WordleAnswer:
      type: object
      required: [answer]
      properties:
        answer: { type: string }
    GuessPreviewRequest:
      type: object
      required: [pokemon]
      properties:
        pokemon: { type: string, maxLength: 50 }
    GuessPreview:
      type: object
      required: [sprite]
      properties:
        sprite: { type: [string, "null"], description: "Null when no Pokémon has that name." }
    Cry:
      type: object
      required: [success, sound]
      properties:
        success: { type: boolean }
        sound: { type: string, description: "A WAV file as a data URL." }
    HistoryHints:
      type: object
      required: [type1_match, generation_match, dex_hint]
      properties:
        type1_match: { type: boolean }
        generation_match: { type: boolean }
        dex_hint: { $ref: "#/components/schemas/SizeHint" }
    HistoryGuess:
      description: A word has `feedback`. A Pokémon has `guess_sprite` and `hints`.
      type: object
      required: [username, guess, correct]
      properties:
        username: { type: string }
        guess: { type: string }
        correct: { type: boolean }
        feedback: { type: array, items: { $ref: "#/components/schemas/LetterFeedback" } }
        guess_sprite: { $ref: "#/components/schemas/ImageUrl" }
        hints: { $ref: "#/components/schemas/HistoryHints" }
        created_at: { $ref: "common.yaml#/components/schemas/Instant" }
    HistoryGame:
      description: The `correct_` fields are left out while the round is open.
      type: object
      required: [id, success, total_participants, duration_minutes, created_at, all_guesses]
      properties:
        id: { type: integer }
        success: { type: [boolean, "null"] }
        footprint_img: { type: string, description: "A square PNG in base64, dark on transparent." }
        cries_number: { type: string, description: "An opaque id for the sound call." }
        correct_word: { type: string }
        correct_pokemon_name: { type: string }
        correct_pokemon_sprite: { $ref: "#/components/schemas/ImageUrl" }
        correct_pokemon_dex: { type: integer }
        total_participants: { type: integer }
        duration_minutes: { type: [integer, "null"], description: "Null unless solved." }
        created_at: { $ref: "common.yaml#/components/schemas/Instant" }
        all_guesses:
          type: array
          items: { $ref: "#/components/schemas/HistoryGuess" }
          description: "Newest first."
        number: { type: integer, x-capability: pokebot-rounds }
        clue_kind: { $ref: "#/components/schemas/ClueKind", x-capability: pokebot-rounds }
    HistoryPagination:
      type: object
      required: [pages, has_prev, has_next]
      properties:
        pages: { type: integer }
        has_prev: { type: boolean }
        has_next: { type: boolean }
    GameHistory:
      type: object
      required: [success, games, pagination]
      properties:
        success: { type: boolean }
        games: { type: array, items: { $ref: "#/components/schemas/HistoryGame" } }
        pagination: { $ref: "#/components/schemas/HistoryPagination" }
    PracticeGuessRequest:
      type: object
      required: [guess, round_id]
      properties:
        guess: { type: string, minLength: 1, maxLength: 50 }
        round_id: { $ref: "common.yaml#/components/schemas/Id" }
    PracticeRound:
      description: Guesses are newest first. Wordle fills `word_guesses`, the others `pokemon_guesses`.
      type: object
      required: [id, success, attempts, word_guesses, pokemon_guesses]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        success: { type: [boolean, "null"] }
        attempts: { type: integer }
        word_guesses: { type: array, items: { $ref: "#/components/schemas/WordGuess" } }
        pokemon_guesses: { type: array, items: { $ref: "#/components/schemas/PokemonGuess" } }
        clue_kind: { $ref: "#/components/schemas/ClueKind" }
        footprint_img: { type: string, description: "A square PNG in base64, dark on transparent." }
        cries_number: { type: string, description: "An opaque id for the sound call." }
        answer: { $ref: "#/components/schemas/RoundAnswer" }
    DailyGuessRequest:
      type: object
      required: [guess]
      properties:
        guess: { type: string, minLength: 1, maxLength: 50 }
        round_id:
          $ref: "common.yaml#/components/schemas/Id"
          description: "The round the player was looking at, so that a guess does not cross midnight."
    DailyRound:
      description: Shaped like a practice round. The answer and the results come once the caller has finished.
      type: object
      required: [id, number, success, attempts, word_guesses, pokemon_guesses, streak, ends_at]
      properties:
        id: { $ref: "common.yaml#/components/schemas/Id" }
        number: { type: integer, description: "Counts the daily rounds of this game from 1." }
        success: { type: [boolean, "null"] }
        attempts: { type: integer }
        word_guesses: { type: array, items: { $ref: "#/components/schemas/WordGuess" } }
        pokemon_guesses: { type: array, items: { $ref: "#/components/schemas/PokemonGuess" } }
        clue_kind: { $ref: "#/components/schemas/ClueKind" }
        footprint_img: { type: string, description: "A square PNG in base64, dark on transparent." }
        cries_number: { type: string, description: "An opaque id for the sound call." }
        streak: { $ref: "#/components/schemas/Streak" }
        ends_at: { $ref: "common.yaml#/components/schemas/Instant" }
        answer: { $ref: "#/components/schemas/RoundAnswer" }
        results: { $ref: "#/components/schemas/DailyResults" }
        reward: { $ref: "#/components/schemas/GuessReward" }
    DailyResults:
      description: How those who have finished did. It holds nobody's guesses.
      type: object
      required: [solved_in, failed, best]
      properties:
        solved_in:
          type: array
          items: { type: integer }
          description: How many solved it with one guess, with two, and so on.
        failed: { type: integer }
        best:
          type: array
          description: The five with the fewest guesses. A tie goes to whoever finished first.
          items:
            type: object
            required: [username, guesses, is_mine]
            properties:
              username: { type: string }
              guesses: { type: integer }
              is_mine: { type: boolean }
    GameToday:
      type: object
      required: [shared, daily, daily_streak]
      properties:
        shared:
          type: string
          enum: [open, guessed, paused, closed]
          description: "`paused` until a next round later today, and `closed` if there is none."
        next_game_at: { $ref: "common.yaml#/components/schemas/Instant" }
        daily: { type: string, enum: [open, started, solved, failed] }
        daily_streak: { $ref: "#/components/schemas/Streak" }
    Today:
      type: object
      required: [wordle, footprint, cries]
      properties:
        wordle: { $ref: "#/components/schemas/GameToday" }
        footprint: { $ref: "#/components/schemas/GameToday" }
        cries: { $ref: "#/components/schemas/GameToday" }
    EvolutionOption:
      type: object
      required: [species, level, ready, sprite, type1, type2]
      properties:
        species: { type: string, description: "Its name." }
        level: { type: integer }
        ready: { type: boolean }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
        type1: { $ref: "#/components/schemas/PokemonType" }
        type2: { oneOf: [{ $ref: "#/components/schemas/PokemonType" }, { type: "null" }] }
    Evolutions:
      type: object
      required: [options]
      properties:
        options: { type: array, items: { $ref: "#/components/schemas/EvolutionOption" } }
    EvolutionRequest:
      type: object
      required: [species]
      properties:
        species: { type: string, minLength: 1, maxLength: 50 }
    Raid:
      type: object
      required:
        - species
        - sprite
        - type1
        - type2
        - hp
        - max_hp
        - ends_at
        - can_attack
        - attacked_today
        - my_damage
        - participants
        - top
      properties:
        species: { type: string, description: "The boss's name." }
        sprite: { $ref: "#/components/schemas/ImageUrl" }
        type1: { $ref: "#/components/schemas/PokemonType" }
        type2: { oneOf: [{ $ref: "#/components/schemas/PokemonType" }, { type: "null" }] }
        hp: { type: integer, description: "Zero once it is defeated." }
        max_hp: { type: integer }
        ends_at: { $ref: "common.yaml#/components/schemas/Instant" }
        can_attack: { type: boolean }
        attacked_today: { type: boolean }
        next_attack:
          description: What the caller's partner would do now. Left out without a partner.
          type: object
          required: [damage, effectiveness]
          properties:
            damage: { type: integer }
            effectiveness: { type: number, description: "0.5, 1 or 2." }
        my_damage: { type: integer, description: "In this raid so far." }
        participants: { type: integer }
        top:
          type: array
          description: The three who have done the most damage.
          items:
            type: object
            required: [username, damage, is_mine]
            properties:
              username: { type: string }
              damage: { type: integer }
              is_mine: { type: boolean }
    RaidAttack:
      type: object
      required: [damage, hp, reward]
      properties:
        damage: { type: integer, description: "No more than the health that the boss had." }
        hp: { type: integer }
        reward: { $ref: "#/components/schemas/GuessReward" }
