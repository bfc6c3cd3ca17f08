import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import type { Schemas } from '../api/api';
import { blankPicture, painted } from '../picture/picture';
import { followPicture, type Snapshot } from './followPicture';

type Change = Schemas['PlaceChange'];

/** A server whose answers are fixed when they are asked for, and arrive after `travel`. */
function createServer(travel = async <Answer>(answer: Answer) => answer) {
  const log: (Change | null)[] = [];
  let now: Snapshot = { picture: blankPicture({ width: 4, height: 4 }), version: 0 };
  return {
    now: () => now,
    change(x: number, color: number, isRevert = false): Change {
      const change = { version: now.version + 1, pixels: [{ x, y: 1, color }] };
      now = { picture: painted(now.picture, change.pixels), version: change.version };
      log.push(isRevert ? null : change);
      return change;
    },
    whole: vi.fn(() => travel(now)),
    changesAfter: vi.fn((version: number) => {
      const missed = log.slice(version);
      return travel(missed.every((change) => change !== null) ? missed : null);
    }),
  };
}

test('changes that come in order are painted without a call', async () => {
  const server = createServer();
  const follower = followPicture(server);
  await follower.catchUp();
  follower.receive(server.change(1, 7));
  follower.receive(server.change(2, 8));

  expect(follower.get().snapshot).toEqual(server.now());
  expect(server.whole).toHaveBeenCalledOnce();
  expect(server.changesAfter).not.toHaveBeenCalled();
});

test('a gap is filled with the missing changes alone', async () => {
  const server = createServer();
  const follower = followPicture(server);
  await follower.catchUp();
  server.change(1, 7);
  follower.receive(server.change(2, 8));

  await expect.poll(() => follower.get().snapshot).toEqual(server.now());
  expect(server.whole).toHaveBeenCalledOnce();
});

test('a failure keeps the picture, and the next try clears it', async () => {
  const server = createServer();
  const follower = followPicture(server);
  await follower.catchUp();
  server.changesAfter.mockRejectedValueOnce(new Error('Offline'));
  await follower.catchUp();
  expect(follower.get()).toMatchObject({ snapshot: server.now(), error: new Error('Offline') });

  await follower.catchUp();
  expect(follower.get().error).toBeNull();
});

test('whatever is lost, and however late answers are, hearing the last change sets it right', async () => {
  const steps = fc.array(
    fc.record({ x: fc.nat(3), color: fc.nat(15), isRevert: fc.boolean(), isLost: fc.boolean() }),
    { minLength: 1 },
  );
  const property = fc.asyncProperty(fc.scheduler(), steps, async (network, plan) => {
    const server = createServer((answer) => network.schedule(Promise.resolve(answer)));
    const follower = followPicture(server);
    follower.catchUp();
    const { task } = network.scheduleSequence(
      plan.map(({ x, color, isRevert, isLost }, index) => async () => {
        const change = server.change(x, color, isRevert);
        if (!isLost || index === plan.length - 1) follower.receive(change);
      }),
    );
    await network.waitFor(task);
    await network.waitIdle();
    expect(follower.get().snapshot).toEqual(server.now());
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
