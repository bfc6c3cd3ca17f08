import { holdsTokens } from '@guildhall/rules/common/access';
import { and, desc, eq, inArray, isNotNull, ne, notInArray, sql } from 'drizzle-orm';
import { isUniqueViolation } from '../../../core/db/databaseError';
import { onlyRow } from '../../../core/db/queries';
import { badRequest, conflict, forbidden } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import type { User } from '../../../platform/accounts/user';
import { audit } from '../../../platform/audit/audit';
import { refuseOverwrite } from '../../../platform/idempotency/refuseOverwrite';
import { publishChange } from '../../../platform/live/publishChange';
import { notify } from '../../../platform/notifications/notify';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isUpcoming, rosterOf } from '../training/booked';
import { lockAllEquipment } from '../training/locks';
import { reservations, standings } from '../training/tables';
import { lockTeam } from './readTeams';
import { freeComingWeeks } from './standing';
import { type Team, teamMembers, teams, UNIQUE_TEAM_NAME } from './tables';

const MOST_TEAMS_LED = 50;

function explainTakenName(error: unknown): never {
  if (!isUniqueViolation(error, UNIQUE_TEAM_NAME)) throw error;
  throw conflict('name_taken', 'There is already a team with this name.', 'name');
}

async function lockOwnTeam(tx: Context, actor: User, id: number): Promise<Team> {
  const team = await lockTeam(tx, id);
  if (team.captainId === actor.id || actor.isBoard) return team;
  throw forbidden("Only a team's captain and the board can change it.");
}

/** Replaces the roster, and tells those who are new on it. */
async function setRoster(tx: Context, actor: User, team: Team, memberIds: number[]): Promise<void> {
  const wanted = [...new Set([team.captainId, ...memberIds])];
  if ((await tx.db.$count(users, inArray(users.id, wanted))) < wanted.length) {
    throw badRequest('unknown_user', 'Someone on this roster has no account here.', 'member_ids');
  }
  await tx.db
    .delete(teamMembers)
    .where(and(eq(teamMembers.teamId, team.id), notInArray(teamMembers.userId, wanted)));
  const added = await tx.db
    .insert(teamMembers)
    .values(wanted.map((userId) => ({ teamId: team.id, userId })))
    .onConflictDoNothing()
    .returning();
  await notify(tx, {
    to: added.map(({ userId }) => userId).filter((userId) => userId !== actor.id),
    topic: 'reservations',
    title: 'You are on a team',
    message: `You were added to ${team.name}. Its reservations now show as yours.`,
    url: '/zephyr/teams',
  });
  await publishChange(tx, 'zephyr.reservations');
}

/** The coming weeks of its standing bookings are held by whoever leads the team. */
async function handOver(tx: Context, teamId: number, captainId: number): Promise<void> {
  await tx.db.update(teams).set({ captainId }).where(eq(teams.id, teamId));
  await tx.db
    .update(reservations)
    .set({ userId: captainId })
    .where(
      and(eq(reservations.teamId, teamId), isNotNull(reservations.standingId), isUpcoming(tx)),
    );
}

export async function createTeam(
  tx: Context,
  actor: User,
  { name, member_ids = [] }: Schemas['NewTeam'],
): Promise<Team> {
  if ((await tx.db.$count(teams, eq(teams.captainId, actor.id))) >= MOST_TEAMS_LED) {
    throw conflict('too_many_teams', `One person can lead ${MOST_TEAMS_LED} teams at most.`);
  }
  const team = onlyRow(
    await tx.db
      .insert(teams)
      .values({ name, captainId: actor.id })
      .returning()
      .catch(explainTakenName),
  );
  await setRoster(tx, actor, team, member_ids);
  await audit(tx, { actor, action: 'team.add', summary: `Started the team ${name}` });
  return team;
}

export async function changeTeam(
  tx: Context,
  actor: User,
  id: number,
  changes: Schemas['TeamChanges'],
): Promise<void> {
  const before = await refuseOverwrite(tx, `team ${id}`, changes, async () => {
    const { name, captainId } = await lockOwnTeam(tx, actor, id);
    return { name, captain_id: captainId, member_ids: await rosterOf(tx, id) };
  });
  const { name, captain_id: captainId, member_ids } = { ...before, ...changes };
  if (captainId !== before.captain_id) {
    const [heir] = await tx.db.select().from(users).where(eq(users.id, captainId));
    if (!heir || !holdsTokens(heir)) {
      throw conflict(
        'not_a_captain',
        'Only a captain or a board member can lead a team.',
        'captain_id',
      );
    }
    await handOver(tx, id, captainId);
  }
  await tx.db.update(teams).set({ name }).where(eq(teams.id, id)).catch(explainTakenName);
  await setRoster(tx, actor, { id, name, captainId }, member_ids);
  const renamed = name === before.name ? '' : `, now ${name}`;
  await audit(tx, {
    actor,
    action: 'team.change',
    summary: `Changed the team ${before.name}${renamed}`,
  });
}

/** For a transaction that holds all equipment. */
async function removeTeam(tx: Context, team: Team): Promise<void> {
  const granted = await tx.db.select().from(standings).where(eq(standings.teamId, team.id));
  for (const standing of granted) await freeComingWeeks(tx, standing);
  await tx.db.delete(teams).where(eq(teams.id, team.id));
  await publishChange(tx, 'zephyr.reservations');
}

export async function disbandTeam(tx: Context, actor: User, id: number): Promise<void> {
  await lockAllEquipment(tx);
  const team = await lockOwnTeam(tx, actor, id);
  await notify(tx, {
    to: (await rosterOf(tx, id)).filter((userId) => userId !== actor.id),
    topic: 'reservations',
    title: 'Team disbanded',
    message: `${team.name} was disbanded, which ends any weekly slot that it had.`,
    url: '/zephyr/reservations',
  });
  await removeTeam(tx, team);
  await audit(tx, { actor, action: 'team.remove', summary: `Disbanded the team ${team.name}` });
}

/**
 * For a transaction that holds all equipment. The team goes to another of its members, one who can
 * lead if there is any, or else is disbanded.
 */
async function passOn(tx: Context, team: Team): Promise<void> {
  const [heir] = await tx.db
    .select({ id: users.id })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.userId))
    .where(and(eq(teamMembers.teamId, team.id), ne(users.id, team.captainId)))
    .orderBy(desc(sql`(${users.isCaptain} or ${users.isBoard})`), users.id)
    .limit(1);
  if (heir) await handOver(tx, team.id, heir.id);
  else await removeTeam(tx, team);
}

/** Whoever leads a team without the role for it can neither hand it over nor disband it, so may go. */
export async function leaveTeam(tx: Context, user: User, id: number): Promise<void> {
  await lockAllEquipment(tx);
  const team = await lockTeam(tx, id);
  if (team.captainId === user.id) {
    if (holdsTokens(user)) {
      throw conflict('leads_team', 'You lead this team. Hand it over first, or disband it.');
    }
    await passOn(tx, team);
  }
  await tx.db
    .delete(teamMembers)
    .where(and(eq(teamMembers.teamId, id), eq(teamMembers.userId, user.id)));
  await publishChange(tx, 'zephyr.reservations');
}

/** Before an account is deleted, in a transaction that holds all equipment. */
export async function passTeamsOn(tx: Context, user: User): Promise<void> {
  const led = await tx.db.select().from(teams).where(eq(teams.captainId, user.id));
  for (const team of led) await passOn(tx, team);
}
