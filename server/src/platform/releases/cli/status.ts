import { setTimeout } from 'node:timers/promises';
import { counted } from '@guildhall/rules/common/counted';
import { MEASURES } from '@guildhall/rules/releases/health';
import { MINUTE, SECOND } from '../../../core/clock';
import { OperatorError } from '../../../core/OperatorError';
import type { Answer, Schemas } from '../../plugin/handlers';
import { checkRemoteName } from '../publisher';
import { callServer } from './callServer';

type Remote = Schemas['RemoteReleases'];

const WATCH_EVERY_MS = 5 * SECOND;

function describeState({ name, live, partial, releases }: Remote): string[] {
  const lines = [live ? `${name} ${live} is live.` : `${name} has no live release.`];
  if (!partial) return lines;
  const { version, percent, isRunning } = partial;
  if (isRunning) return [...lines, `${name} ${version} goes to ${percent}% of signed-in users.`];
  const stopped = releases.find((each) => each.version === version);
  const reason = stopped?.haltReason ?? stopped?.problems.join(' ');
  return [...lines, `${name} ${version} has halted, and nobody gets it. ${reason}`];
}

function compare({ release, before }: Answer<'getReleaseHealth'>): string[] {
  const shown = before ? [release, before] : [release];
  return [
    ['', release.version, before ? `${before.version} (before)` : ''],
    ...MEASURES.map(({ label, of }) => [label, ...shown.map(of)]),
  ].map((cells) => `  ${cells.map((cell) => cell.padEnd(21)).join(' ')}`.trimEnd());
}

function describeErrors({ releases }: Remote, health: Schemas['ReleaseHealth']): string[] {
  const { failures = [] } = releases.find((each) => each.version === health.version) ?? {};
  const lines = [
    ...failures.map(({ kind, count }) => `  ${kind} failures: ${count}`),
    ...health.errors.flatMap(({ kind, message, count, stack }) => [
      `  ${message} (${kind}, ${counted(count, 'time')})`,
      ...stack.map((place) => `      at ${place}`),
    ]),
  ];
  return lines.length > 0 ? lines : ['  No errors have been reported.'];
}

/** Without a name, each remote that the token is good for. */
export async function status(
  name: string | undefined,
  version: string | undefined,
  { check }: { check?: boolean },
): Promise<void> {
  if (name) checkRemoteName(name);
  const { remotes } = await callServer<'listReleases'>('GET', '');
  const names = name ? [name] : remotes.map((remote) => remote.name);
  if (names.length === 0) console.log('Nothing has been published yet.');
  const query = version ? `?${new URLSearchParams({ version })}` : '';

  const halted: string[] = [];
  for (const each of names) {
    // Asked first, so that the server says why a name is not in this token's list.
    const health = await callServer<'getReleaseHealth'>('GET', `/${each}/health${query}`);
    const remote = remotes.find((listed) => listed.name === each);
    if (!remote) continue;
    const parts = [describeState(remote), compare(health), describeErrors(remote, health.release)];
    console.log(`${parts.map((lines) => lines.join('\n')).join('\n\n')}\n`);
    if (remote.partial?.isRunning === false) halted.push(each);
  }
  if (check && halted.length > 0) {
    throw new OperatorError(`The partial release of ${halted.join(' and ')} has halted.`);
  }
}

async function isPartialRunning(name: string): Promise<boolean> {
  const { remotes } = await callServer<'listReleases'>('GET', '');
  return remotes.some((remote) => remote.name === name && remote.partial?.isRunning);
}

/** Fails when the partial release halts, so that a team hears of it as of any failed pipeline. */
export async function watch(name: string, { minutes }: { minutes: number }): Promise<void> {
  checkRemoteName(name);
  const end = Date.now() + minutes * MINUTE;
  console.error(`Watching the partial release of ${name} for up to ${counted(minutes, 'minute')}.`);
  while (Date.now() < end && (await isPartialRunning(name))) await setTimeout(WATCH_EVERY_MS);
  await status(name, undefined, { check: true });
}
