import { sql } from 'drizzle-orm';
import { describe, expect, test } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../../core/clock';
import { auditEntries } from '../../platform/audit/tables';
import { answerOf } from '../../testing/answerOf';
import type { TestClub } from '../../testing/launchClub';
import { openLive } from '../../testing/openLive';
import { outcomeOf } from '../../testing/outcomeOf';
import { startClub } from '../../testing/startClub';
import type { TestClient } from '../../testing/TestClient';
import { tally } from '../../testing/tally';
import { MOST_ARCHIVES } from './archives';
import { HISTORY } from './history';
import { allowances, archives, boards } from './tables';
import { colorsAt, draw } from './testing';

const [WHITE, BLACK, RED, GREEN, BLUE] = [0, 3, 7, 11, 13];
const at = (x: number, color = WHITE) => ({ x, y: 2, color });

function startPlace(): Promise<TestClub> {
  return startClub({ now: '2026-10-01T12:00:00Z', apps: { place: true } });
}

/** The colours of a time-lapse's steps. */
async function replay(viewer: TestClient, path = '/place/timelapse'): Promise<number[]> {
  const { bytes } = await viewer.get(path);
  return Array.from({ length: bytes.length / 6 }, (_, step) => bytes.readUInt16BE(6 * step + 4));
}

describe('placing', () => {
  test('is off until it is turned on, and then starts blank with a full allowance', async () => {
    const club = await startClub();
    const member = await club.signIn('member');
    expect((await member.get('/place')).status).toBe(404);
    await (await club.signIn('admin')).patch('/admin/settings', { apps: { place: true } });

    const state = { width: 128, height: 128, pixels_left: 5, next_pixel_at: null };
    expect((await member.get('/place')).body).toMatchObject(state);
    const board = await member.get('/place/board');
    expect(board.headers.get('content-type')).toBe('application/octet-stream');
    expect(board.bytes.equals(Buffer.alloc(128 * 128))).toBe(true);
    expect(await replay(member)).toEqual([]);
  });

  test('gains a pixel a minute, up to five, and a pixel’s own colour costs nothing', async () => {
    const club = await startPlace();
    const member = await club.signIn('member');
    const place = (x: number, color: number) => member.post('/place/pixels', at(x, color));
    expect((await place(0, WHITE)).body).toEqual({ pixels_left: 5, next_pixel_at: null });
    await draw(member, at(0, RED), at(1, RED), at(2, RED), at(3, RED));
    club.clock.advance(20 * SECOND);
    const spent = { pixels_left: 0, next_pixel_at: '2026-10-01T12:01:00.000Z' };
    expect((await place(127, BLUE)).body).toEqual(spent);
    expect((await member.get('/place/board')).bytes[2 * 128 + 127]).toBe(BLUE);

    expect(await place(5, RED)).toMatchObject({ status: 409, body: { code: 'no_pixels_left' } });
    expect((await place(0, RED)).body).toEqual(spent);
    club.clock.advance(40 * SECOND);
    await club.runWorker();
    expect((await member.get('/place')).body).toMatchObject({ pixels_left: 1 });
    club.clock.advance(4 * MINUTE);
    await club.runWorker();
    expect((await member.get('/place')).body).toMatchObject({ pixels_left: 5 });
    expect(await club.context.db.$count(allowances)).toBe(0);
  });

  test('holds the allowance and loses no pixel when two people race on two instances', async () => {
    const club = await startPlace();
    const other = await club.addInstance();
    const artists = [await club.signIn('member'), await club.signIn('member')];
    const spots = Array.from({ length: 40 }, (_, x) => at(x, RED));
    const calls = artists.flatMap((artist, half) =>
      spots
        .slice(20 * half, 20 * half + 20)
        .map((spot) => artist.on(spot.x % 2 ? other : club).post('/place/pixels', spot)),
    );

    expect(await tally(calls)).toEqual({ ok: 10, no_pixels_left: 30 });
    const colors = await colorsAt(await club.signIn('member'), ...spots);
    expect(colors.filter((color) => color === RED)).toHaveLength(10);
  });

  test('refuses what is off the board or the palette, and those who may not', async () => {
    const club = await startPlace();
    const [member, outsider] = [await club.signIn('member'), await club.signIn('outsider')];
    for (const [field, value] of [
      ['x', 128],
      ['y', 128],
      ['x', -1],
      ['color', 16],
      ['y', 0.5],
    ]) {
      const answer = await member.post('/place/pixels', { ...at(1, RED), [`${field}`]: value });
      expect(answer).toMatchObject({ status: 400, body: { field } });
    }
    expect((await club.visitor().get('/place/board')).status).toBe(401);
    expect((await outsider.post('/place/pixels', at(1, RED))).status).toBe(403);
    expect((await member.post('/place/reverts', { user_id: 1 })).status).toBe(403);

    await draw(member, at(1, RED));
    expect((await outsider.get('/place/pixels?x=1&y=2')).body).toMatchObject({ placed_by: null });
  });

  test('reaches open tabs as data, and one that missed some asks for just those', async () => {
    const club = await startPlace();
    const [member, moderator] = [await club.signIn('member'), await club.signIn('moderator')];
    const tab = await openLive(moderator, '?data=place');
    await draw(member, at(1, RED), at(2, BLUE));
    const second = { version: 2, pixels: [at(2, BLUE)] };
    await tab.hears(JSON.stringify({ topic: 'place', data: second }));
    expect((await member.get('/place/changes?after=1')).body).toEqual({ changes: [second] });

    await moderator.post('/place/reverts', { user_id: member.user.id });
    await expect.poll(() => tab.heard.join()).toContain('"version":3');
    expect((await member.get('/place/changes?after=2')).body).toEqual({ changes: null });
    expect((await member.get('/place/changes?after=3')).body).toEqual({ changes: [] });
  });

  test('a deleted account keeps its pixels and its spent allowance, and loses its name', async () => {
    const club = await startPlace();
    const [member, viewer] = [await club.signIn('member'), await club.signIn('member')];
    await draw(member, at(1, RED));
    await draw(viewer, at(1, RED));
    const origin = async () => (await viewer.get('/place/pixels?x=1&y=2')).body;
    expect(await origin()).toMatchObject({ placed_by: { id: member.user.id } });
    expect((await member.get('/user/data')).body).toMatchObject({ place_pixels: [at(1, RED)] });

    await member.delete('/user/data', { username: member.user.username });
    expect(await origin()).toMatchObject({ placed_by: { id: null, name: 'Former member' } });
    expect(await colorsAt(viewer, at(1))).toEqual([RED]);
    const returned = await club.signIn(member.account);
    expect((await returned.get('/place')).body).toMatchObject({ pixels_left: 4 });
  });
});

describe('moderation', () => {
  test('a revert gives each pixel that shows the last colour that someone else gave it', async () => {
    const club = await startPlace();
    const [artist, vandal] = [await club.signIn('member'), await club.signIn('member')];
    const moderator = await club.signIn('moderator');
    await draw(artist, at(0, BLUE), at(0, RED));
    await draw(vandal, at(0, BLACK), at(0, GREEN), at(1, BLACK), at(2, BLACK));
    await draw(artist, at(2, BLUE));
    const origin = async () => (await moderator.get('/place/pixels?x=0&y=2')).body;
    expect(await origin()).toMatchObject({ placed_by: { pixels_showing: 2 } });

    const revert = (id: number) => moderator.post('/place/reverts', { user_id: id });
    expect((await revert(vandal.user.id)).body).toEqual({ reverted: 2 });
    expect(await colorsAt(artist, at(0), at(1), at(2))).toEqual([RED, WHITE, BLUE]);
    expect(await origin()).toMatchObject({ placed_by: { id: artist.user.id } });
    expect(await replay(artist)).toEqual([BLUE, RED, BLACK, BLUE]);
    expect((await revert(vandal.user.id)).body).toEqual({ reverted: 0 });

    // What was reverted never comes back. What was only covered does.
    await revert(artist.user.id);
    expect(await colorsAt(artist, at(0), at(1), at(2))).toEqual([WHITE, WHITE, BLACK]);
    expect((await revert(99_999)).status).toBe(404);
    expect(await club.context.db.select().from(auditEntries)).toContainEqual(
      expect.objectContaining({ action: 'place.revert', subjectId: vandal.user.id }),
    );
  });

  test('an area goes back to how it was, or to blank, and nothing outside it changes', async () => {
    const club = await startPlace();
    const [artist, moderator] = [await club.signIn('member'), await club.signIn('moderator')];
    await draw(artist, at(1, RED));
    club.clock.advance(HOUR);
    await draw(artist, at(0, BLACK), at(1, BLACK), at(2, BLACK), at(3, BLACK));
    const revert = (minutes: number | null, width = 2) =>
      moderator.post('/place/area-reverts', { x: 1, y: 2, width, height: 1, minutes });
    const row = () => colorsAt(artist, at(0), at(1), at(2), at(3));

    expect((await revert(10)).body).toEqual({ reverted: 2 });
    expect(await row()).toEqual([BLACK, RED, WHITE, BLACK]);
    await revert(null);
    expect(await row()).toEqual([BLACK, WHITE, WHITE, BLACK]);
    expect(await revert(null, 128)).toMatchObject({ status: 400, body: { field: 'width' } });
  });

  test('a frozen board takes no pixel and costs none', async () => {
    const club = await startPlace();
    const [member, moderator] = [await club.signIn('member'), await club.signIn('moderator')];
    await moderator.put('/place/freeze', { frozen: true });
    expect(outcomeOf(await member.post('/place/pixels', at(1, RED)))).toBe('board_frozen');
    await moderator.put('/place/freeze', { frozen: false });
    expect((await member.post('/place/pixels', at(1, RED))).body).toMatchObject({ pixels_left: 4 });
  });

  test('a thinned history keeps what recent pixels can be reverted to', async () => {
    const club = await startPlace();
    const [artist, vandal] = [await club.signIn('member'), await club.signIn('moderator')];
    await draw(artist, at(0, GREEN), at(0, BLUE), at(0, RED));
    await club.context.db.update(boards).set({ version: HISTORY.whole + HISTORY.step });
    await draw(vandal, at(0, GREEN), at(0, BLACK));
    await club.runWorker();

    expect(await replay(artist)).toEqual([RED, GREEN, BLACK]);
    await vandal.post('/place/reverts', { user_id: vandal.user.id });
    expect(await colorsAt(artist, at(0))).toEqual([RED]);
  });

  test('an old pixel still goes back to someone else’s colour, for its last three painters', async () => {
    const club = await startPlace();
    const member = () => club.signIn('member');
    const [first, second] = [await member(), await member()];
    const [third, vandal] = [await member(), await member()];
    const moderator = await club.signIn('moderator');
    await draw(first, at(0, RED), at(1, RED));
    await draw(second, at(0, BLUE));
    await draw(third, at(0, RED), at(0, GREEN));
    await draw(vandal, at(0, RED), at(0, BLACK));
    await club.context.db.update(boards).set({ version: HISTORY.whole + HISTORY.step });
    await club.runWorker();

    expect(await replay(moderator)).toEqual([RED, BLUE, GREEN, BLACK]);
    await moderator.post('/place/reverts', { user_id: vandal.user.id });
    expect(await colorsAt(moderator, at(0), at(1))).toEqual([GREEN, RED]);
  });

  test('nobody is reverted by someone of the same or a lower rank', async () => {
    const club = await startPlace();
    const [moderator, peer] = [await club.signIn('moderator'), await club.signIn('moderator')];
    const board = await club.signIn('board');
    await draw(peer, at(0, RED));
    await draw(board, at(1, BLUE));

    for (const { user } of [peer, board]) {
      expect((await moderator.post('/place/reverts', { user_id: user.id })).status).toBe(403);
    }
    const { placed_by } = await answerOf('getPlacePixel', moderator.get('/place/pixels?x=0&y=2'));
    expect(placed_by).toEqual({ id: peer.user.id, name: expect.any(String) });
    await board.post('/place/reverts', { user_id: peer.user.id });
    expect(await colorsAt(board, at(0), at(1))).toEqual([WHITE, BLUE]);
  });
});

describe('the admin', () => {
  test('sets the pace and the size, and a smaller board loses nothing', async () => {
    const club = await startPlace();
    const [member, admin] = [await club.signIn('member'), await club.signIn('admin')];
    await draw(member, at(3, RED), at(100, BLUE));
    const change = { width: 16, height: 20, seconds_per_pixel: 5, max_pixels: 2 };
    await admin.patch('/place/settings', change);

    expect((await member.get('/place')).body).toMatchObject({ ...change, pixels_left: 2 });
    expect((await member.get('/place/board')).bytes).toHaveLength(16 * 20);
    expect((await member.get('/place/changes?after=2')).body).toEqual({ changes: null });
    expect(await replay(member)).toEqual([RED]);
    await admin.patch('/place/settings', { width: 512 });
    expect(await colorsAt(member, at(3), at(100), at(511))).toEqual([RED, BLUE, WHITE]);
    const stale = { width: 64, expected: { width: 16 } };
    expect(outcomeOf(await admin.patch('/place/settings', stale))).toBe('edit_conflict');
  });

  test('archives the board with its time-lapse, up to a limit, and starts anew', async () => {
    const club = await startPlace();
    const [member, admin] = [await club.signIn('member'), await club.signIn('admin')];
    const archive = () => admin.post('/place/archives', { name: 'Autumn' });
    expect(outcomeOf(await archive())).toBe('board_blank');
    await draw(member, at(3, RED), at(3, BLUE));
    const before = (await member.get('/place/board')).bytes;

    const { id, ...facts } = await answerOf('archivePlace', archive());
    expect(facts).toMatchObject({ placements: 2, artists: 1 });
    expect(await colorsAt(member, at(3))).toEqual([WHITE]);
    expect(await replay(member)).toEqual([]);
    expect((await member.get(`/place/archives/${id}/board`)).bytes.equals(before)).toBe(true);
    expect(await replay(member, `/place/archives/${id}/timelapse`)).toEqual([RED, BLUE]);

    await club.context.db.execute(sql`
      insert into ${archives} select id + n, name, width, height, placements, artists, picture,
        timelapse, archived_at from ${archives}, generate_series(100, ${98 + MOST_ARCHIVES}::int) as n`);
    await draw(member, at(3, RED));
    expect(outcomeOf(await archive())).toBe('too_many_archives');
    await admin.delete(`/place/archives/${id}`);
    expect((await member.get(`/place/archives/${id}/board`)).status).toBe(404);
    expect(outcomeOf(await archive())).toBe('ok');
  });
});
