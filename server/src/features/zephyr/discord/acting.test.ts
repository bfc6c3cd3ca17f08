import { describe, expect, it } from 'vitest';
import { SAMPLE_ACCOUNTS } from '../../../app/demo/standIn/accounts';
import { command, interact, press, submit, typing } from '../../../app/demo/standIn/interact';
import { ask } from '../../../testing/bot';
import type { SignedIn, TestClub } from '../../../testing/launchClub';
import { events } from '../events/tables';
import {
  book,
  eventOf,
  FRIDAY,
  join,
  planEvent,
  reservedDates,
  setRules,
  startTraining,
  tokensOf,
  WEDNESDAY,
} from '../testing';
import { startWithEvent } from './testing';

const member = { account: SAMPLE_ACCOUNTS.member };
const newcomer = { account: SAMPLE_ACCOUNTS.newcomer };

describe('joining from Discord', () => {
  it('works for someone who has never logged in, who then finds it on the site', async () => {
    const { club, id } = await startWithEvent();
    expect(await ask(club, member, press(`join-event:${id}`))).toContain('You have a place');
    expect(await ask(club, member, press(`join-event:${id}`))).toContain('already');
    const onSite = await club.signIn(member.account);
    expect(await eventOf(onSite, id)).toMatchObject({ joined: true, attendeesCount: 1 });
  });

  it('shares one waitlist with the site', async () => {
    const { club, moderator, id } = await startWithEvent({ capacity: 1 });
    await join(moderator, id);
    expect(await ask(club, member, press('join-event', `${id}`))).toContain(
      'number 1 on the waitlist',
    );
    expect(await ask(club, { account: moderator.account }, press(`leave-event:${id}`))).toContain(
      'You left',
    );
    expect(await ask(club, member, command('mine'))).not.toContain('waitlist');
    expect(await ask(club, newcomer, press(`leave-event:${id}`))).toContain('not signed up');
    expect(await eventOf(moderator, id)).toMatchObject({ attendeesCount: 1, waitlistCount: 0 });
  });

  it('refuses by the roles that Discord names now, and knows no drafts', async () => {
    const { club, moderator, id } = await startWithEvent({ isOpen: false });
    const draft = await planEvent(moderator, { title: 'Secret', draft: true });
    const demoted = await club.signIn('member');
    demoted.account.roleIds = [];
    const screened = { account: { ...member.account, pending: true } };
    for (const who of [newcomer, demoted, screened]) {
      expect(await ask(club, who, press(`join-event:${id}`))).toContain('Only members can join');
    }
    for (const unknown of [draft, 999, 'x', 1e20]) {
      expect(await ask(club, moderator, press(`join-event:${unknown}`))).toContain(
        'does not exist',
      );
    }
    expect(await ask(club, moderator, command('events'))).not.toContain('Secret');

    club.clock.set('2026-10-24T08:00:00Z');
    expect(await ask(club, member, press(`join-event:${id}`))).toContain('has passed');
  });

  it('lets a suspended person leave and look, and nothing else', async () => {
    const { club, moderator, id } = await startWithEvent();
    const suspended = await club.signIn('member');
    await join(suspended, id);
    await moderator.post(`/moderation/users/${suspended.user.id}/suspension`, {
      reason: 'Spam',
      until: null,
    });

    expect(await ask(club, suspended, command('mine'))).toContain('Game Night');
    expect(await ask(club, suspended, press(`leave-event:${id}`))).toContain('You left');
    expect(await ask(club, suspended, press(`join-event:${id}`))).toContain('Spam');
    expect(await ask(club, suspended, command('reserve', { place: 'x' }))).toContain('Spam');
    expect(await eventOf(moderator, id)).toMatchObject({ attendeesCount: 0 });
  });

  it('asks questions in a modal, and checks the answers as the site does', async () => {
    const questions = [
      { label: 'Your rank', required: true, choices: ['Gold', 'Silver'] },
      { label: 'Is there anything that the kitchen should know about you?', required: false },
    ];
    const { club, moderator, id } = await startWithEvent({ questions });
    const [rank = '', diet = ''] =
      (await eventOf(moderator, id)).questions?.map((one) => `${one.id}`) ?? [];
    const modal = `join-event:${id}`;
    expect(await interact(club.discord, member.account, press(modal))).toMatchObject({
      type: 9,
      data: {
        custom_id: modal,
        components: [{ label: 'Your rank' }, { description: questions[1]?.label }],
      },
    });

    expect(await ask(club, member, submit(modal, { [rank]: [] }))).toContain('needs an answer');
    expect(await ask(club, member, submit(modal, { [rank]: ['Tin'] }))).toContain('one of');
    const tooLong = { [rank]: ['Gold'], [diet]: 'x'.repeat(1001) };
    expect(await ask(club, member, submit(modal, tooLong))).toContain('1000 characters');
    await ask(club, member, submit(modal, { [rank]: ['Gold'], [diet]: ' No\0 nuts ' }));
    const { answers } = await eventOf(await club.signIn(member.account), id);
    expect(answers).toEqual({ [rank]: 'Gold', [diet]: 'No nuts' });
  });

  it.each([
    ['six questions', [...'abcdef'].map((label) => ({ label, required: true }))],
    [
      '26 choices',
      [{ label: 'Letter', required: true, choices: [...'abcdefghijklmnopqrstuvwxyz'] }],
    ],
    ['a long question', [{ label: 'x'.repeat(101), required: true }]],
  ])('gives a link for %s, which no modal holds', async (_name, questions) => {
    const { club, moderator, id } = await startWithEvent({ questions });
    expect(await ask(club, member, press(`join-event:${id}`))).toContain('not joined yet');
    expect(await eventOf(moderator, id)).toMatchObject({ attendeesCount: 0 });
  });
});

it('/events and /mine fit in a message, however much there is', async () => {
  const plan = { title: '*'.repeat(100), endDate: '2026-10-25', repeatUntil: '2027-06-01' };
  const { club, moderator } = await startWithEvent(plan);
  const series = await club.context.db.select().from(events).limit(12);
  for (const { id } of series) await join(moderator, id);
  expect(await ask(club, member, command('events'))).toContain('There are more');
  expect(await ask(club, moderator, command('mine'))).toContain('There are more');
});

describe('/reserve', () => {
  async function suggested(club: TestClub, who: SignedIn, place: string, units?: number) {
    const answer = await interact(
      club.discord,
      who.account,
      typing('reserve', { place, ...(units && { units }) }),
    );
    return answer.type === 8 ? answer.data.choices : [];
  }

  it('suggests only what this person can have, and books it', async () => {
    const { club, board, pcSet } = await startTraining(1, { bot: true });
    await setRules(board, {
      slots: [
        { weekday: 5, from: '18:00', to: '20:00' },
        { weekday: 5, from: '20:00', to: '22:00' },
      ],
    });
    const [first, second] = [await club.signIn('member'), await club.signIn('member')];
    const [late, ...others] = await suggested(club, first, 'pc 23 22:00');
    expect([late?.name, others]).toEqual(['PC Set on Friday 23 October, 20:00–22:00 (1 free)', []]);

    const reserving = command('reserve', { place: late?.value ?? '' });
    expect(await ask(club, first, reserving)).toContain('You have reserved PC Set');
    expect(await reservedDates(first)).toEqual([FRIDAY]);
    expect(await suggested(club, first, '23')).toEqual([]);
    expect(await suggested(club, second, '23')).toMatchObject([
      { name: expect.stringContaining('18:00') },
    ]);
    expect(await ask(club, second, reserving)).toContain('fully booked');
    expect(await suggested(club, await club.signIn('newcomer'), '')).toEqual([]);
    expect(
      await ask(club, newcomer, command('reserve', { place: `${FRIDAY}/${pcSet}` })),
    ).toContain('club role');
  });

  it('takes any text without harm', async () => {
    const { club, board } = await startTraining(1, { bot: true });
    for (const place of ['tomorrow', '2026-02-30/1', `${FRIDAY}/99999999999`, '']) {
      expect(await ask(club, board, command('reserve', { place }))).toContain('Pick a place');
    }
    await ask(club, board, command('reserve', { place: `${FRIDAY}/77/5` }));
    await ask(club, board, command('reserve', { place: `${FRIDAY}/1`, units: 1e12 }));
    expect(await reservedDates(board)).toEqual([]);
  });

  it("charges a team's tokens, and cancels only one's own that cost none", async () => {
    const { club, pcSet } = await startTraining(5, { bot: true });
    const [captain, own] = [await club.signIn('captain'), await club.signIn('member')];
    const [place] = await suggested(club, captain, 'wednesday', 3);
    const reply = await ask(
      club,
      captain,
      command('reserve', { place: place?.value ?? '', units: 3 }),
    );
    expect([reply, await tokensOf(captain)]).toEqual([expect.stringContaining('3 tokens'), 2]);

    const id = await book(own, pcSet, WEDNESDAY);
    for (const target of [id - 1, id]) {
      expect(await ask(club, captain, press(`cancel-reservation:${target}`))).toContain(
        'not be found',
      );
    }
    expect(await ask(club, own, press('cancel-reservation', `${id}`))).toContain('You cancelled');
    expect(await reservedDates(own)).toEqual([]);
  });
});
