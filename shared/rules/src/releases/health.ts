import { counted, formatNumber } from '../common/counted';

/** Signed-in users who ran a release, and those of them for whom it failed. */
export interface Tally {
  users: number;
  failingUsers: number;
}

export const USERS_TO_HALT = 3;
/** Standard deviations, for 99% confidence: the question is asked anew after every failure. */
const Z = 2.58;
const MARGIN = 0.02;

/** The low end of Wilson's interval, which holds for a handful of users too. */
function lowestLikelyRate({ users, failingUsers }: Tally): number {
  const spread = Z * Math.sqrt((failingUsers * (users - failingUsers)) / users + Z ** 2 / 4);
  return (failingUsers + Z ** 2 / 2 - spread) / (users + Z ** 2);
}

/** Why a partial release must halt, if it fails for several users and clearly more than the live. */
export function reasonToHalt(partial: Tally, live: Tally): string | null {
  if (partial.failingUsers < USERS_TO_HALT) return null;
  const liveRate = live.users > 0 ? live.failingUsers / live.users : 0;
  if (lowestLikelyRate(partial) <= liveRate + MARGIN) return null;
  const own = `It failed for ${partial.failingUsers} of its ${counted(partial.users, 'user')}`;
  return live.users > 0
    ? `${own}, and the live release for ${live.failingUsers} of ${formatNumber(live.users)}.`
    : `${own}.`;
}

export interface Health extends Tally {
  visits: number;
  errorCount: number;
  vitals: { name: string; p75: number }[];
}

const NO_DATA = 'No data';

function vital({ vitals }: Health, name: string, unit = ''): string {
  const found = vitals.find((each) => each.name === name);
  return found ? formatNumber(found.p75) + unit : NO_DATA;
}

/** The rows in which the Releases page and `guildhall remote status` compare two releases. */
export const MEASURES: { label: string; of(health: Health): string }[] = [
  { label: 'Visits', of: ({ visits }) => formatNumber(visits) },
  {
    label: 'Users it failed for',
    of: ({ users, failingUsers }) =>
      users > 0 ? `${formatNumber(failingUsers)} of ${formatNumber(users)}` : NO_DATA,
  },
  {
    label: 'Errors in 100 visits',
    of: ({ visits, errorCount }) =>
      visits > 0 ? formatNumber(Math.ceil((1000 * errorCount) / visits) / 10) : NO_DATA,
  },
  { label: 'Loading (LCP)', of: (health) => vital(health, 'LCP', ' ms') },
  { label: 'Response (INP)', of: (health) => vital(health, 'INP', ' ms') },
  { label: 'Layout shift (CLS)', of: (health) => vital(health, 'CLS') },
];
