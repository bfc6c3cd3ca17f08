// @vitest-environment node
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildService } from './app';
import type { Caller } from './club';
import { openStore } from './store';

const MEMBER = { sub: '1', name: 'member', roles: ['member'] };
const CAPTAIN = { sub: '2', name: 'captain', roles: ['member', 'captain'] };
const MODERATOR = { sub: '3', name: 'moderator', roles: ['member', 'moderator'] };

/** The service on a file of its own, with a club that believes every token. */
function start() {
  const folder = mkdtempSync(join(tmpdir(), 'starter-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'notes.json');
  const club = { verify: async (token: string) => JSON.parse(token), raise() {}, notify: vi.fn() };
  const service = buildService(club, openStore(file));

  function call(caller: Caller, method: 'GET' | 'POST' | 'DELETE', url: string, body?: object) {
    const headers = {
      authorization: `Bearer ${JSON.stringify(caller)}`,
      'content-type': 'application/json',
      'idempotency-key': 'the same',
    };
    return service.inject({ method, url, headers, body });
  }
  return { service, club, call, saved: () => openStore(file).notes.map(({ text }) => text) };
}

test('a note is saved once, however often its call is repeated', async () => {
  const { call, saved } = start();
  await Promise.all([1, 2].map(() => call(MEMBER, 'POST', '/notes', { text: 'Hello' })));
  expect(saved()).toEqual(['Hello']);
});

test('a visitor, someone without a role and an empty note are refused', async () => {
  const { service, call } = start();
  expect((await service.inject('/notes')).statusCode).toBe(401);
  expect((await call({ sub: '4' }, 'POST', '/notes', { text: 'Hello' })).statusCode).toBe(403);
  expect((await call(MEMBER, 'POST', '/notes', { text: ' ' })).statusCode).toBe(400);
});

test("only a moderator removes someone else's note, and its author is told", async () => {
  const { club, call, saved } = start();
  const { id } = (await call(MEMBER, 'POST', '/notes', { text: 'Hello' })).json();
  expect((await call(CAPTAIN, 'DELETE', `/notes/${id}`)).statusCode).toBe(403);
  expect((await call(MODERATOR, 'DELETE', `/notes/${id}`)).statusCode).toBe(204);
  expect(saved()).toEqual([]);
  expect(club.notify).toHaveBeenCalledWith(expect.objectContaining({ to: [1] }));
});

test("the club exports and deletes one person's notes", async () => {
  const { call, saved } = start();
  await call(MEMBER, 'POST', '/notes', { text: 'Mine' });
  await call(CAPTAIN, 'POST', '/notes', { text: 'Theirs' });
  const theClub = { sub: MEMBER.sub, scope: 'personal-data' };

  const exported = await call(theClub, 'GET', '/guildhall/users/1');
  expect(exported.json()).toMatchObject({ notes: [{ text: 'Mine' }] });
  expect((await call(MEMBER, 'DELETE', '/guildhall/users/1')).statusCode).toBe(403);
  await call(theClub, 'DELETE', '/guildhall/users/1');
  expect(saved()).toEqual(['Theirs']);
});
