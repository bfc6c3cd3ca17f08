import { reasonToHalt } from '@guildhall/rules/releases/health';
import { DAY, fromNow } from '../../core/clock';
import type { User } from '../accounts/user';
import type { Context } from '../plugin/context';
import type { DemoClub } from '../plugin/feature';
import type { RemoteBuild } from '../releases/builds/checkBuild';
import type { StoredRelease } from '../releases/catalogue';
import { installationOf } from '../releases/installation';
import { findRelease, findRemote, readLineup } from '../releases/lineup';
import { haltPartial } from '../releases/partialRelease';
import { storeRelease } from '../releases/storeRelease';
import { countError, MAX_GROUPS, type ReadError } from './errors';
import { countVisits } from './reports';
import { countUser, tallyUsers } from './users';
import { countVital } from './vitals';

const SAMPLE_VERSION = 'sample';
const FAILING_USERS = 3;

const SAMPLE_ERROR: ReadError = {
  kind: 'uncaught',
  message: "TypeError: Cannot read properties of undefined (reading 'title')",
  stack: ['src/sample/SampleCard.tsx:42:19', 'src/sample/SamplePage.tsx:17:5'],
};

interface Use {
  users: User[];
  failing: number;
  loadMs: number;
}

async function storeAndUse(
  tx: Context,
  build: RemoteBuild,
  publishedBy: string | null,
  { users, failing, loadMs }: Use,
): Promise<StoredRelease> {
  const { name, version } = build.release;
  await storeRelease(tx, build, publishedBy);
  const lineup = await readLineup(tx);
  const [remote, release] = [findRemote(lineup, name), findRelease(lineup, name, version)];
  await countVisits(tx, release.id, users.length);
  for (const [index, user] of users.entries()) {
    await countUser(tx, { remote, release, user }, index < failing);
    await countVital(tx, release.id, { name: 'LCP', value: loadMs + 60 * index });
    if (index < failing) await countError(tx, release.id, SAMPLE_ERROR, MAX_GROUPS);
  }
  await countVital(tx, release.id, { name: 'INP', value: loadMs / 20 });
  await countVital(tx, release.id, { name: 'CLS', value: 0.01 });
  return release;
}

/** A copy of one bundled build, which halted as a partial release. It changes nothing that is live. */
export async function seedDemo({ context, regulars, at }: DemoClub): Promise<void> {
  const build = [...(await installationOf(context)).remotes.values()].at(-1);
  if (!build) return;
  const then = at(fromNow(context, -DAY));
  const copy = { ...build, release: { ...build.release, version: SAMPLE_VERSION } };
  const bad = await storeAndUse(then, copy, 'the demo', {
    users: regulars.slice(0, FAILING_USERS),
    failing: FAILING_USERS,
    loadMs: 2400,
  });
  const good = await storeAndUse(context, build, null, {
    users: regulars.slice(FAILING_USERS),
    failing: 0,
    loadMs: 900,
  });
  const reason = reasonToHalt(
    await tallyUsers(context, bad.id),
    await tallyUsers(context, good.id),
  );
  if (reason) await haltPartial(then, bad, reason);
}
