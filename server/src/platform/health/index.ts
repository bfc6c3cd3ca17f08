import { eq } from 'drizzle-orm';
import type { Context } from '../plugin/context';
import type { Feature } from '../plugin/feature';
import type { Schemas } from '../plugin/handlers';
import type { StoredRelease } from '../releases/catalogue';
import {
  currentLineup,
  findRelease,
  findRemote,
  offeredToPart,
  releaseBefore,
} from '../releases/lineup';
import { listErrors } from './errors';
import { HALT, sendHalt } from './halt';
import { reportReleaseFailure, reportReleaseHealth } from './reports';
import { seedDemo } from './seedDemo';
import { releaseVisits } from './tables';
import { eraseUser, exportUser, forgetReleaseUsers, tallyUsers } from './users';
import { listVitals } from './vitals';

async function healthOf(
  context: Context,
  { id, version }: StoredRelease,
): Promise<Schemas['ReleaseHealth']> {
  const [visits] = await context.db
    .select()
    .from(releaseVisits)
    .where(eq(releaseVisits.releaseId, id));
  const errors = await listErrors(context, id);
  return {
    version,
    visits: visits?.count ?? 0,
    ...(await tallyUsers(context, id)),
    errorCount: errors.reduce((sum, { count }) => sum + count, 0),
    vitals: await listVitals(context, id),
    errors,
  };
}

/** How each release fares in browsers, and the halting of a partial one that fares badly. */
export const health: Feature = {
  handlers: {
    reportReleaseFailure,
    reportReleaseHealth,

    async getReleaseHealth({ context, params, query }) {
      const lineup = await currentLineup(context);
      const remote = findRemote(lineup, params.remote);
      const latest = offeredToPart(remote) ?? remote.live ?? remote.releases[0];
      const release = findRelease(lineup, remote.name, query.version ?? latest?.version ?? '');
      const before = releaseBefore(remote, release);
      return {
        release: await healthOf(context, release),
        before: before && (await healthOf(context, before)),
      };
    },
  },
  senders: { [HALT]: sendHalt },
  dueWork: { forgetReleaseUsers },
  seedDemo,
  exportUser,
  eraseUser,
};
