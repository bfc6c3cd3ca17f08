import { eq } from 'drizzle-orm';
import { describe, expect, it } from 'vitest';
import { json, startService } from '../../services/testing/startService';
import { releases } from '../tables';
import { fakeBuild } from '../testing/fakeBuild';
import { registered, startPlatform } from '../testing/startPlatform';

function refusal(text: string | RegExp): object {
  return { status: 409, body: { code: 'gate', error: expect.stringMatching(text) } };
}

describe("a release's CSS", () => {
  const files = { 'page.css': 'button { color: var(--color-text); gap: var(--gap) }' };

  it('is refused, by name, where it is global or rests on an unknown token', async () => {
    const { team } = await startPlatform();
    expect(await team.ship('polls', 'v1', { files })).toMatchObject(
      refusal(
        /^.*\npage.css: the selector "button" is global.*\npage.css: --gap is not a design token.*$/,
      ),
    );
    expect((await team.call('/polls/previews', { version: 'v1' })).status).toBe(409);
  });

  it('does not take a release offline that was live before the rule', async () => {
    const { club, team } = await startPlatform();
    await team.publish('polls', fakeBuild('polls', 'v1', { files }));
    await club.context.db
      .update(releases)
      .set({ isPinned: true, position: 1, lastLiveAt: club.clock.now() })
      .where(eq(releases.remote, 'polls'));
    expect(await registered(await club.addInstance(), 'polls')).toMatchObject({ version: 'v1' });
  });
});

describe('a release that calls a service', () => {
  function describing(path: string, ...fields: string[]): object {
    const properties = Object.fromEntries(fields.map((field) => [field, { type: 'string' }]));
    const content = { 'application/json': { schema: { type: 'object', properties } } };
    return { paths: { [path]: { get: { responses: { 200: { content } } } } } };
  }
  const api = describing('/services/polls/votes', 'choice');

  it('goes live only once the running service can honour it, and then outlasts it', async () => {
    const { club, team } = await startPlatform();
    const promote = () => team.call('/polls/promote', { version: 'v1' });
    const published = await team.publish('polls', fakeBuild('polls', 'v1', { api }));
    expect(Object(published.body).problems.join()).toContain('guildhall remote service polls URL');
    expect(await promote()).toMatchObject(refusal('which this club lacks'));

    const service = await startService(club, 'polls');
    const attempts = [
      [json({}, 404), 'cannot be read. The polls service answered with status 404'],
      [json(null), 'It is not OpenAPI'],
      [json(describing('/ballots')), 'The service has no operation GET /services/polls/votes'],
      [json(describing('/votes', 'option')), 'response field "choice" does not exist'],
    ] as const;
    for (const [answer, reason] of attempts) {
      service.answer = answer;
      expect(await promote()).toMatchObject(refusal(reason));
    }

    service.answer = json(describing('/votes', 'choice', 'option'));
    expect((await promote()).body).toMatchObject({ live: 'v1' });
    service.stop();
    expect(await registered(await club.addInstance(), 'polls')).toMatchObject({ version: 'v1' });
  });
});
