import { scrub } from '@guildhall/rules/releases/scrub';
import { describeError } from '@guildhall/sdk';
import type { RegistryRelease } from '@guildhall/sdk/contract';
import { type MetricType, onCLS, onINP, onLCP } from 'web-vitals';
import type { ShellClient } from '../api/createClient';
import type { components } from '../api/schema.gen';
import type { Failure } from '../remotes/createLoader';
import { kindOfFailure } from './kindOfFailure';
import { framesIn, ownerOf, readStack } from './stack';

type Schemas = components['schemas'];

interface Report {
  error?: Schemas['ReportedError'];
  vital?: { name: Schemas['VitalName']; value: number };
}

/** What this tab has run. */
export interface Runs {
  /** By `baseUrl`. */
  loaded: Map<string, RegistryRelease>;
  /** Whose page was on the screen from when, in the page's own time. The shell's has no release. */
  shown: { release?: RegistryRelease; since: number }[];
}

export interface Reporter {
  visits(): Promise<unknown>;
  watchVitals(): void;
  uncaught(event: ErrorEvent): Promise<void>;
  rejection(event: PromiseRejectionEvent): Promise<void>;
  crash(failure: Failure): Promise<void>;
  failure(failure: Failure): Promise<void>;
}

/** A visit, a failure, three vitals and ten errors: a loop that throws cannot flood the server. */
const REPORTS_PER_RELEASE = 15;
const LONGEST_VITAL = 600_000;

/** Only the message of an `Error` is told. Anything else that is thrown could be someone's data. */
function messageOf(thrown: unknown): string {
  return thrown instanceof Error
    ? scrub(`${thrown.name}: ${thrown.message}`)
    : `Not an error object: ${typeof thrown}`;
}

function stackOf(thrown: unknown): string {
  return (thrown instanceof Error && thrown.stack) || '';
}

export function createReporter(client: ShellClient, { loaded, shown }: Runs): Reporter {
  const told = new Map<string, Set<string>>();
  const visited = new Set<string>();

  /** A tab says each thing once. A development server's build, which has no hash, is no release. */
  function isNews({ baseUrl, entry }: RegistryRelease, subject: string): boolean {
    const subjects = told.get(baseUrl) ?? new Set();
    if (!entry.integrity || subjects.has(subject) || subjects.size >= REPORTS_PER_RELEASE) {
      return false;
    }
    told.set(baseUrl, subjects.add(subject));
    return true;
  }

  async function send(release: RegistryRelease, subject: string, report: Report): Promise<void> {
    if (!navigator.onLine || !isNews(release, subject)) return;
    const { baseUrl, manifest, version } = release;
    const isNewVisit = !visited.has(baseUrl);
    visited.add(baseUrl);
    const body = { remote: manifest.name, version, isNewVisit, ...report };
    // Vitals are final only as the tab closes.
    await client.POST('/releases/reports', { body, keepalive: true });
  }

  function shownAt(time: number): RegistryRelease | undefined {
    return shown.findLast(({ since }) => since <= time)?.release;
  }

  async function sendError(
    release: RegistryRelease | undefined,
    kind: Schemas['ErrorKind'],
    thrown: unknown,
    stack = stackOf(thrown),
  ): Promise<void> {
    if (!release) return;
    const error = { kind, message: messageOf(thrown), frames: framesIn(release, readStack(stack)) };
    await send(release, JSON.stringify(error), { error });
  }

  /** LCP belongs to the first page, and the others to the page of the slow tap or the shift. */
  function sendVital({ name, value, entries }: MetricType): void {
    if (name !== 'LCP' && name !== 'INP' && name !== 'CLS') return;
    const release = shownAt(name === 'LCP' ? 0 : (entries[0]?.startTime ?? 0));
    const vital = { name, value: Math.min(value, LONGEST_VITAL) };
    if (release) send(release, name, { vital }).catch(console.warn);
  }

  return {
    visits() {
      const unseen = [...loaded.values()].filter(({ baseUrl }) => !visited.has(baseUrl));
      return Promise.all(unseen.map((release) => send(release, 'visit', {})));
    },

    watchVitals() {
      for (const watch of [onLCP, onINP, onCLS]) watch(sendVital);
    },

    uncaught({ error, filename, lineno, colno }) {
      const stack = `${stackOf(error)}\n${filename}:${lineno}:${colno}`;
      return sendError(ownerOf(readStack(stack), loaded.values()), 'uncaught', error, stack);
    },

    rejection({ reason, timeStamp }) {
      const places = readStack(stackOf(reason));
      // With no stack to go by, the page on the screen is the likeliest cause.
      const owner = places.length > 0 ? ownerOf(places, loaded.values()) : shownAt(timeStamp);
      return sendError(owner, 'rejection', reason);
    },

    async crash({ release, stage, error }) {
      if (stage === 'crash') await sendError(release, 'crash', error);
    },

    async failure(failure) {
      const { release, error } = failure;
      if (!isNews(release, 'failure')) return;
      const { manifest, version } = release;
      const [kind, message] = [await kindOfFailure(failure), scrub(describeError(error))];
      await client.POST('/releases/failures', {
        body: { remote: manifest.name, version, kind, message },
      });
    },
  };
}
