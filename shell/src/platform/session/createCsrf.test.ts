import { expect, test, vi } from 'vitest';
import { isolateBrowser } from '../../samples/isolateBrowser';
import { MINUTE } from '../browser/timing';
import { createCsrf } from './createCsrf';

isolateBrowser();

function issuer(): () => Promise<string> {
  let issued = 0;
  return vi.fn(async () => `token ${++issued}`);
}

test('callers share one token, across page loads, until its last minute', async () => {
  const issue = issuer();
  const csrf = createCsrf(issue);
  expect(await Promise.all([csrf.token(), csrf.token()])).toEqual(['token 1', 'token 1']);

  vi.setSystemTime(Date.now() + 23 * MINUTE);
  expect(await createCsrf(issue).token()).toBe('token 1');
  vi.setSystemTime(Date.now() + MINUTE);
  expect(await createCsrf(issue).token()).toBe('token 2');
});

test('upkeep gets a token at start, and another a minute before each expires', async () => {
  const issue = issuer();
  createCsrf(issue).keepFresh();
  await vi.advanceTimersByTimeAsync(24 * MINUTE - 1);
  expect(issue).toHaveBeenCalledTimes(1);
  await vi.advanceTimersByTimeAsync(1);
  expect(issue).toHaveBeenCalledTimes(2);
});

test.each([
  { event: 'keydown', awayMinutes: 4, tokens: 1 },
  { event: 'keydown', awayMinutes: 5, tokens: 2 },
  { event: 'focus', awayMinutes: 9, tokens: 1 },
  { event: 'focus', awayMinutes: 10, tokens: 2 },
])('$event after $awayMinutes minutes away makes $tokens', async (row) => {
  const issue = issuer();
  createCsrf(issue).keepFresh();
  await vi.advanceTimersByTimeAsync(row.awayMinutes * MINUTE);
  window.dispatchEvent(new Event(row.event));
  expect(issue).toHaveBeenCalledTimes(row.tokens);
});

test('focus renews a token with under five minutes left, however active the user', async () => {
  const issue = issuer();
  createCsrf(issue).keepFresh();
  for (const tokens of [1, 1, 2]) {
    await vi.advanceTimersByTimeAsync(7 * MINUTE);
    window.dispatchEvent(new Event('focus'));
    expect(issue).toHaveBeenCalledTimes(tokens);
  }
});

test('a failed fetch clears the stored token', async () => {
  await createCsrf(async () => 'old').token();
  await expect(createCsrf(() => Promise.reject(new Error('down'))).renew()).rejects.toThrow('down');
  expect(await createCsrf(async () => 'new').token()).toBe('new');
});
