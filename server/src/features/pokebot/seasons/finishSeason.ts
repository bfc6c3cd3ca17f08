import { mondayOf } from '@guildhall/rules/common/calendar';
import { START_LEVEL } from '@guildhall/rules/pokebot/levels';
import { gt, sql } from 'drizzle-orm';
import { fromNow, HOUR, today } from '../../../core/clock';
import { conflict } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import { type AuditEntry, audit } from '../../../platform/audit/audit';
import { saveClubSettings } from '../../../platform/club/settings';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import { rank } from '../leaderboard/ranking';
import { STARTING_PROGRESS } from '../partner/progress';
import { partners } from '../partner/tables';
import { lockRaid, resizeRaid } from '../raid/currentRaid';
import { currentSeason, seasonDetails } from './currentSeason';
import { archivedPartners, finishedSeasons } from './tables';

async function archive({ db }: Context, season: number): Promise<void> {
  await db.insert(archivedPartners).select(
    db
      .select({
        season: sql`${season}::int`.as('season'),
        rank: rank.as('rank'),
        userId: partners.userId,
        dex: partners.dex,
        gender: partners.gender,
        nature: partners.nature,
        shiny: partners.shiny,
        nickname: partners.nickname,
        experience: partners.experience,
        wins: partners.wins,
        guesses: partners.guesses,
        losses: partners.losses,
      })
      .from(partners),
  );
}

/**
 * Archives every partner with its rank, restarts them all, and tells the club.
 * With `expectedSeason`, it refuses to finish any other, as a request from a stale page would.
 * Without it, a finish within an hour of the last is taken for a repeat.
 */
export async function finishSeason(
  tx: Context,
  actor: AuditEntry['actor'],
  expectedSeason?: number,
): Promise<{ new_season: number; archived_count: number }> {
  const raid = await lockRaid(tx, mondayOf(today(tx)));
  // Accounts before partners, the order in which deleting an account locks them.
  await tx.db.select({ id: users.id }).from(users).for('key share');
  // Readers go on, but no XP can land between the archive and the reset, where it would be lost.
  await tx.db.execute(sql`lock table ${partners} in exclusive mode`);
  const season = await currentSeason(tx);
  if (expectedSeason !== undefined && expectedSeason !== season) {
    throw conflict(
      'season_changed',
      `Season ${expectedSeason} is not running. This is season ${season}.`,
    );
  }

  const isRecent = gt(finishedSeasons.finishedAt, fromNow(tx, -HOUR));
  if (expectedSeason === undefined && (await tx.db.$count(finishedSeasons, isRecent)) > 0) {
    throw conflict(
      'season_just_finished',
      `Season ${season - 1} was finished less than an hour ago. To finish season ${season} too, name it with ?season=${season}.`,
    );
  }

  const now = tx.clock.now();
  const { name } = await seasonDetails(tx, season);
  await tx.db.insert(finishedSeasons).values({ number: season, name, finishedAt: now });
  await archive(tx, season);
  await tx.db.update(partners).set({ ...STARTING_PROGRESS, experienceReachedAt: now });
  if (raid && raid.hp > 0) await resizeRaid(tx, raid);
  await saveClubSettings(tx, { season_name: null, season_ends_on: null });

  const archived = await tx.db.$count(partners);
  await audit(tx, {
    actor,
    action: 'season.finish',
    summary: `Finished ${name}. Partners archived: ${archived}.`,
    details: { season, archived },
  });
  await notify(tx, {
    to: 'everyone',
    topic: 'pokebot',
    title: `Season ${season + 1} has begun`,
    message: `${name} is over, and everyone is back at level ${START_LEVEL}. Keep your partner or choose a new one.`,
    url: '/pokebot/season',
    dedupeKey: `pokebot.season:${season + 1}`,
  });
  return { new_season: season + 1, archived_count: archived };
}
