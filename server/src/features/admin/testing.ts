import { sql } from 'drizzle-orm';
import { users } from '../../platform/accounts/tables';
import type { Context } from '../../platform/plugin/context';
import { partners } from '../pokebot/partner/tables';

/** Adds members named `crowd-00001` and on, each with a Buizel, far faster than signing them in. */
export async function addCrowd({ db, clock }: Context, size: number): Promise<void> {
  const now = sql`${clock.now().toISOString()}::timestamptz`;
  await db.execute(sql`
    with crowd as (
      insert into ${users} (discord_id, fingerprint, username, in_guild, is_member, created_at)
      select 950000000000000000 + n, 'crowd-' || n, 'crowd-' || lpad(n::text, 5, '0'), true, true, ${now}
      from generate_series(1, ${size}::int) as n
      returning id
    )
    insert into ${partners} (
      user_id, dex, gender, nature, shiny, avatar_id, chosen_at, season, experience,
      experience_reached_at, seen_level, points_spent, improvements, wins, guesses, losses
    )
    select id, 418, 'male', 'Jolly', false, 1, ${now}, 1, 125 + id, ${now}, 5, 0, '{}', 0, 0, 0
    from crowd
  `);
}
