import { eq } from 'drizzle-orm';
import { onlyRow } from '../../../core/db/queries';
import { transaction } from '../../../core/db/transaction';
import type { Handlers } from '../../../platform/plugin/handlers';
import { findTeammates, hasMember, readTeams } from './readTeams';
import { changeTeam, createTeam, disbandTeam, leaveTeam } from './rosters';
import { endStanding, grantStanding } from './standing';
import { teams } from './tables';

export const teamHandlers: Handlers = {
  async listTeams({ context, user }) {
    return { teams: await readTeams(context, user, user.isBoard ? undefined : hasMember(user.id)) };
  },

  async findTeammates({ context, user, query }) {
    return { people: await findTeammates(context, user, query.search) };
  },

  createTeam({ context, user, body }) {
    return transaction(context, async (tx) => {
      const { id } = await createTeam(tx, user, body);
      return onlyRow(await readTeams(tx, user, eq(teams.id, id)));
    });
  },

  updateTeam({ context, user, params, body }) {
    return transaction(context, async (tx) => {
      await changeTeam(tx, user, params.id, body);
      return onlyRow(await readTeams(tx, user, eq(teams.id, params.id)));
    });
  },

  async deleteTeam({ context, user, params }) {
    await transaction(context, (tx) => disbandTeam(tx, user, params.id));
    return { success: true };
  },

  async leaveTeam({ context, user, params }) {
    await transaction(context, (tx) => leaveTeam(tx, user, params.id));
    return { success: true };
  },

  createStanding({ context, user, body }) {
    return transaction(context, (tx) => grantStanding(tx, user, body));
  },

  async deleteStanding({ context, user, params }) {
    await transaction(context, (tx) => endStanding(tx, user, params.id));
    return { success: true };
  },
};
