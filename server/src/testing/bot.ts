import type { Account } from '../app/demo/standIn/accounts';
import { EVENTS_CHANNEL_ID, type PostedMessage } from '../app/demo/standIn/guild';
import { type Deed, interact } from '../app/demo/standIn/interact';
import { SECOND } from '../core/clock';
import { drainOutbox, nextDueAt } from '../platform/outbox/drainOutbox';
import type { TestClub } from './launchClub';

/** Sends what falls due in the next while, each at its own moment. It runs no other job. */
export async function deliverFor(
  { context, clock }: TestClub,
  spanMs = 30 * SECOND,
): Promise<void> {
  const end = new Date(clock.now().getTime() + spanMs);
  for (let next: Date | null = clock.now(); next && next <= end; ) {
    clock.set(next);
    await drainOutbox(context);
    next = await nextDueAt(context, clock.now());
  }
  clock.set(end);
}

/** One pass of the worker, and all that it sets going. */
export async function settle(club: TestClub): Promise<void> {
  await club.runWorker();
  await deliverFor(club);
}

/** What everyone sees in the events channel. */
export function channelOf({ discord }: TestClub): PostedMessage[] {
  return discord.guild.messages.filter(
    ({ channelId, onlyFor }) => channelId === EVENTS_CHANNEL_ID && !onlyFor,
  );
}

export function directMessagesOf({ discord: { guild } }: TestClub, { id }: Account): string[] {
  return guild.messages
    .filter(({ channelId }) => guild.channels.get(channelId)?.recipientId === id)
    .map(wordsOf);
}

export function wordsOf(message?: Pick<PostedMessage, 'content' | 'embeds'>): string {
  const embedded = (message?.embeds ?? []).flatMap(
    ({ title, description, fields = [], footer }) => [
      title,
      description,
      ...fields.map(({ value }) => value),
      footer?.text,
    ],
  );
  return [message?.content, ...embedded].filter(Boolean).join('\n');
}

/** Resolves with the words of the reply, which must be private and ping nobody. */
export async function ask(club: TestClub, who: { account: Account }, deed: Deed): Promise<string> {
  const answer = await interact(club.discord, who.account, deed);
  if (
    answer.type !== 4 ||
    answer.data.flags !== 64 ||
    answer.data.allowed_mentions?.parse.length !== 0
  ) {
    throw new Error(`Not a private, silent message: ${JSON.stringify(answer)}`);
  }
  return wordsOf(answer.data);
}

type Answer = ReturnType<NonNullable<TestClub['discord']['intercept']>>;

/** Has Discord answer so to the calls that match `METHOD URL`. Gives the list of them, which grows. */
export function failCalls(
  { discord }: TestClub,
  call: RegExp,
  answer: Answer,
  times = Infinity,
): string[] {
  const failed: string[] = [];
  discord.intercept = (url, method) => {
    if (failed.length >= times || !call.test(`${method} ${url}`)) return undefined;
    failed.push(`${method} ${url}`);
    return answer;
  };
  return failed;
}
