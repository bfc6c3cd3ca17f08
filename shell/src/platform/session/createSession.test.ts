import type { User } from '@guildhall/sdk';
import { pending, sampleUser } from '@guildhall/sdk/testing';
import { expect, test, vi } from 'vitest';
import { isolateBrowser, setVisibility } from '../../samples/isolateBrowser';
import { MINUTE } from '../browser/timing';
import { createSession } from './createSession';

isolateBrowser();

const member = sampleUser();
const outage = () => Promise.reject(new Error('down'));

test('what the page says wins over the cache, and costs no call', () => {
  createSession(member, pending);
  const fetchUser = vi.fn(pending);
  expect(createSession(null, fetchUser).get().status).toBe('signedOut');
  expect(fetchUser).not.toHaveBeenCalled();
});

test('a cached user is shown at once for thirty minutes', () => {
  createSession(member, pending);
  vi.setSystemTime(Date.now() + 29 * MINUTE);
  expect(createSession(undefined, pending).get().user).toEqual(member);
  vi.setSystemTime(Date.now() + MINUTE);
  expect(createSession(undefined, pending).get().status).toBe('loading');
});

test('an outage signs nobody out', async () => {
  const undecided = createSession(undefined, outage);
  await undecided.settled();
  expect(undecided.get().status).toBe('unreachable');

  const known = createSession(member, outage);
  await known.refresh();
  expect(known.get().user).toEqual(member);
});

test('the user is read every five minutes while visible, on return and when back online', async () => {
  const fetchUser = vi.fn(async () => member);
  createSession(member, fetchUser);
  await vi.advanceTimersByTimeAsync(5 * MINUTE);
  expect(fetchUser).toHaveBeenCalledTimes(1);

  setVisibility('visible');
  setVisibility('hidden');
  await vi.advanceTimersByTimeAsync(10 * MINUTE);
  expect(fetchUser).toHaveBeenCalledTimes(1);

  setVisibility('visible');
  expect(fetchUser).toHaveBeenCalledTimes(2);
  window.dispatchEvent(new Event('online'));
  expect(fetchUser).toHaveBeenCalledTimes(3);
});

test('an answer that was on its way during a logout does not sign the user back in', async () => {
  let answer: (user: User) => void = () => {};
  const session = createSession(member, () => new Promise((resolve) => (answer = resolve)));
  const refreshed = session.refresh();
  session.end();
  answer(member);
  await refreshed;
  expect(session.get().status).toBe('signedOut');
});

test('a tab follows a login and a logout in another, without asking the server', () => {
  const fetchUser = vi.fn(pending);
  const thisTab = createSession(null, fetchUser);
  const notify = () => window.dispatchEvent(new StorageEvent('storage', { key: 'guildhall.user' }));

  const otherTab = createSession(member, pending);
  notify();
  expect(thisTab.get().user).toEqual(member);
  otherTab.end();
  notify();
  expect(thisTab.get().status).toBe('signedOut');
  expect(fetchUser).not.toHaveBeenCalled();
});
