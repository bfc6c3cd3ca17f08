import { sql } from 'drizzle-orm';
import { seedDemo } from '../../../server/src/app/demo/seedDemo';
import { today } from '../../../server/src/core/clock';
import type { Context } from '../../../server/src/platform/plugin/context';

const DAYS = 730;

/**
 * The demo club, grown to `1000 * scale` members with two years of history. The history grows with
 * the scale too. What is coming up stays the demo's, so that answers keep their size.
 */
export async function fillClub(context: Context, scale: number): Promise<void> {
  await seedDemo(context);
  const day = `date '${today(context)}'`;
  const members = 1000 * scale;
  const rounds = DAYS * scale;

  const statements = [
    `insert into users (discord_id, fingerprint, username, in_guild, is_member, created_at)
     select 800000000000000000 + n, 'bench-' || n, 'member-' || n, true, true, ${day} - ${DAYS}
     from generate_series((select count(*) + 1 from users), ${members}) n`,

    `insert into pokebot_partners (user_id, dex, gender, nature, shiny, avatar_id, chosen_at, season,
       experience, experience_reached_at, seen_level, points_spent, improvements, wins, guesses, losses)
     select id, 1 + id % 649, 'male', 'Jolly', false, 1, created_at,
       (select max(season) from pokebot_partners), 125 + id * 7919 % 9000, created_at, 100, 0, '{}',
       id % 9, id % 200, id % 5
     from users on conflict do nothing`,

    `insert into events (title, description, date, location, is_open_event, updated_at, confirmed_at)
     select 'Club night ' || n, repeat('Bring a controller. ', 12), ${day} - 50 - n % ${DAYS},
       'Main hall', true, ${day}, ${day}
     from generate_series(1, ${208 * scale}) n`,

    `insert into attendances (event_id, user_id)
     select events.id, 1 + (events.id * 31 + n) % ${members}
     from events, generate_series(1, 30) n where title like 'Club night %' on conflict do nothing`,

    // The club had more of it then, and the database holds every new row to today's stock.
    'alter table reservations disable trigger within_stock',
    `insert into reservations (user_id, equipment_id, date, amount, is_team, tokens_paid, created_at)
     select 1 + (ago * 53 + n) % ${members}, (select min(id) from equipment), ${day} - ago, 1, false, 0,
       ${day} - ago
     from generate_series(50, ${50 + DAYS}) ago, generate_series(1, ${30 * scale}) n
     where extract(isodow from ${day} - ago) <= 3`,
    'alter table reservations enable trigger within_stock',

    // In two steps, since a round's number stays unique throughout.
    'update pokebot_rounds set number = -number',
    `update pokebot_rounds set number = ${rounds} - number`,
    `insert into pokebot_rounds (game, answer, clue_kind, clue_id, clue_secret, attempts_left, success,
       number, started_at, started_on, number_of_day, ended_at, next_at)
     select game, answer, clue_kind, game || n, clue_secret, 2, true, n, started_at, started_on, 1,
       started_at, started_at
     from pokebot_rounds, generate_series(1, ${rounds}) n where number = ${rounds} + 1`,

    `insert into pokebot_guesses (round_id, user_id, guess, sprite, created_at)
     select id, 1 + (id * 17 + n) % ${members}, case game when 'wordle' then 'abc' || 10 + n else '' || n end,
       '/sprite.gif', started_at
     from pokebot_rounds, generate_series(1, 6) n where number <= ${rounds}`,

    `insert into sessions (id, user_id, refresh_hash, created_at, expires_at)
     select id, id, 'bench-' || id, ${day}, ${day} + 30 from users`,

    'delete from pokebot_daily_guesses',
    'vacuum analyze',
  ];
  for (const statement of statements) await context.db.execute(sql.raw(statement));
}
