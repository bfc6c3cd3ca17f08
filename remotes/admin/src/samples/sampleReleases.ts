import type { Schemas } from '../api/api';

function release(
  version: string,
  changes: Partial<Schemas['ReleaseSummary']> = {},
): Schemas['ReleaseSummary'] {
  return {
    version,
    size: 412_300,
    publishedAt: '2026-10-19T10:05:00Z',
    publishedBy: 'the zephyr token',
    lastLiveAt: null,
    problems: [],
    failures: [],
    ...changes,
  };
}

const crash: Schemas['ReleaseSummary']['failures'][number] = {
  kind: 'crash',
  count: 14,
  message: "Cannot read properties of undefined (reading 'title')",
  lastAt: '2026-10-19T10:20:00Z',
};

/** For stories and tests: a pinned remote whose live release crashes. */
export const sampleZephyr: Schemas['RemoteReleases'] = {
  name: 'zephyr',
  live: '7be04c11a9d2',
  pinned: '7be04c11a9d2',
  bundled: '15d9e3b0c644',
  rollbackTo: '15d9e3b0c644',
  releases: [
    release('e81f5a7730bc', { problems: ['The server has no operation GET /zephyr/polls.'] }),
    release('c40a92de6f18'),
    release('7be04c11a9d2', { failures: [crash] }),
    release('15d9e3b0c644', { publishedBy: null, lastLiveAt: '2026-10-19T10:06:00Z' }),
  ],
};

export const samplePokebot: Schemas['RemoteReleases'] = {
  name: 'pokebot',
  live: '9a3c60f2e7d5',
  pinned: null,
  bundled: '9a3c60f2e7d5',
  rollbackTo: null,
  releases: [release('9a3c60f2e7d5', { publishedBy: null })],
};

export const samplePartial: Schemas['RemoteReleases'] = {
  ...sampleZephyr,
  partial: { version: 'c40a92de6f18', percent: 10, isRunning: true },
};

export const sampleHalted: Schemas['RemoteReleases'] = {
  ...samplePokebot,
  partial: { version: '0d7be1c5a842', percent: 10, isRunning: false },
  releases: [
    release('0d7be1c5a842', {
      haltReason: 'It failed for 3 of its 4 users, and the live release for 0 of 41.',
    }),
    ...samplePokebot.releases,
  ],
};

export const sampleHealth: Schemas['ReleaseHealth'] = {
  version: '15d9e3b0c644',
  visits: 1840,
  users: 96,
  failingUsers: 0,
  errorCount: 0,
  vitals: [
    { name: 'LCP', p75: 1100, samples: 1210 },
    { name: 'INP', p75: 64, samples: 1380 },
    { name: 'CLS', p75: 0.004, samples: 1502 },
  ],
  errors: [],
};

export const sampleIllHealth: Schemas['ReleaseHealth'] = {
  version: '7be04c11a9d2',
  visits: 62,
  users: 21,
  failingUsers: 9,
  errorCount: 14,
  vitals: [{ name: 'LCP', p75: 2600, samples: 40 }],
  errors: [
    {
      ...crash,
      id: 'a1',
      kind: 'crash',
      stack: ['src/events/EventCard.tsx:42:19', 'src/events/EventsPage.tsx:17:5'],
    },
  ],
};
