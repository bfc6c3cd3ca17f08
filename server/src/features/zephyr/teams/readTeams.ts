import { holdsTokens } from '@guildhall/rules/common/access';
import { displayName } from '@guildhall/rules/common/names';
import { formatHours, timesOf } from '@guildhall/rules/zephyr/hours';
import { and, count, eq, gte, inArray, or, type SQL, sql } from 'drizzle-orm';
import { today } from '../../../core/clock';
import { contains } from '../../../core/db/queries';
import { conflict, notFound } from '../../../core/http/failure';
import { users } from '../../../platform/accounts/tables';
import type { User, UserRow } from '../../../platform/accounts/user';
import type { Context } from '../../../platform/plugin/context';
import type { Schemas } from '../../../platform/plugin/handlers';
import { isUpcoming } from '../training/booked';
import { equipment, isActive, reservations, standings } from '../training/tables';
import { type Team, teamMembers, teams } from './tables';

const MAX_MATCHES = 10;

/** True of the teams that this person is on. */
export function hasMember(userId: number): SQL {
  return sql`${teams.id} in (
    select ${teamMembers.teamId} from ${teamMembers} where ${teamMembers.userId} = ${userId})`;
}

function describeTeammate(person: UserRow, viewer: User): Schemas['Teammate'] {
  return {
    user_id: person.id,
    name: displayName(person, viewer),
    username: person.username,
    profile_picture: person.profilePicture ?? undefined,
    can_lead: holdsTokens(person),
  };
}

export async function readTeams(
  context: Context,
  viewer: User,
  filter?: SQL,
): Promise<Schemas['Team'][]> {
  const { db } = context;
  const found = await db.select().from(teams).where(filter).orderBy(sql`lower(${teams.name})`);
  const ids = found.map(({ id }) => id);
  const members = await db
    .select({ teamId: teamMembers.teamId, person: users })
    .from(teamMembers)
    .innerJoin(users, eq(users.id, teamMembers.userId))
    .where(inArray(teamMembers.teamId, ids))
    .orderBy(users.id);
  const isComing = and(eq(reservations.standingId, standings.id), isActive, isUpcoming(context));
  const granted = await db
    .select({ standing: standings, item: equipment.name, coming: count(reservations.id) })
    .from(standings)
    .innerJoin(equipment, eq(equipment.id, standings.equipmentId))
    .leftJoin(reservations, isComing)
    .where(and(inArray(standings.teamId, ids), gte(standings.until, today(context))))
    .groupBy(standings.id, equipment.id)
    .orderBy(standings.weekday, standings.id);

  return found.map((team) => ({
    id: team.id,
    name: team.name,
    captain_id: team.captainId,
    members: members
      .filter(({ teamId }) => teamId === team.id)
      .map(({ person }) => describeTeammate(person, viewer)),
    standing: granted
      .filter(({ standing }) => standing.teamId === team.id)
      .map(({ standing: { id, amount, weekday, hours, from, until }, item, coming }) => ({
        id,
        equipment: item,
        amount,
        weekday,
        hours: formatHours(timesOf(hours)),
        from,
        until,
        coming,
      })),
  }));
}

/** Shortest usernames first. A name that its bearer hides is not searched. */
export async function findTeammates(
  { db }: Context,
  viewer: User,
  search: string,
): Promise<Schemas['Teammate'][]> {
  const isShown = viewer.isBoard ? undefined : eq(users.showName, true);
  const matches = or(
    contains(users.username, search),
    contains(users.nickname, search),
    and(isShown, contains(users.name, search)),
  );
  const people = await db
    .select()
    .from(users)
    .where(and(eq(users.inGuild, true), matches))
    .orderBy(sql`length(${users.username})`, users.username)
    .limit(MAX_MATCHES);
  return people.map((person) => describeTeammate(person, viewer));
}

/** The team that was named or, if none was, the one that this person leads. Null names none. */
export async function teamToBookFor(
  { db }: Context,
  user: User,
  teamId: number | null | undefined,
): Promise<Team | null> {
  if (teamId === null || !holdsTokens(user)) return null;
  if (teamId === undefined) {
    const [only, second] = await db
      .select()
      .from(teams)
      .where(eq(teams.captainId, user.id))
      .limit(2);
    return only && !second ? only : null;
  }
  const [team] = await db
    .select()
    .from(teams)
    .where(and(eq(teams.id, teamId), hasMember(user.id)));
  if (team) return team;
  throw conflict('not_on_team', 'You can only reserve for a team that you are on.', 'team_id');
}

export async function lockTeam(tx: Context, id: number): Promise<Team> {
  const [team] = await tx.db.select().from(teams).where(eq(teams.id, id)).for('no key update');
  if (!team) throw notFound('unknown_team', 'This team does not exist.');
  return team;
}
