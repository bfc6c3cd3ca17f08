import { refuseAccess } from '@guildhall/rules/common/access';
import { truncate } from '@guildhall/rules/common/text';
import { lt } from 'drizzle-orm';
import { fromNow } from '../../../core/clock';
import { transaction } from '../../../core/db/transaction';
import { DISCORD_LIMITS } from '../../../core/discord/messages';
import { conflict, enforce, Failure, forbidden, notFound } from '../../../core/http/failure';
import { outageOf } from '../../../core/http/sendFailure';
import { admitUser } from '../../auth/admission';
import { requireUnsuspended } from '../../moderation/suspension';
import { presentFeatures } from '../../plugin/apps';
import type { BotAction, BotCall, BotCommand, BotReply, Suggestion } from '../../plugin/bot';
import type { Context } from '../../plugin/context';
import { plainText } from '../markdown';
import { seenInteractions } from '../tables';
import { INTERACTION, type Interaction, readCall } from './interaction';
import { TOLERANCE_MS } from './signature';

const MAX_CONTENT = 2000;

type Action = BotAction & Pick<BotCommand, 'suggest'>;

/** A signature only proves that Discord sent it. Roles in another server mean nothing here. */
function memberOf({ settings }: Context, sent: Interaction): NonNullable<Interaction['member']> {
  const { clientId, guildId } = settings.discord;
  const isOurs = sent.guild_id === guildId && (sent.application_id ?? clientId) === clientId;
  if (isOurs && sent.member) return sent.member;
  throw forbidden(`This only works in the Discord server of ${settings.clubName}.`);
}

/** Outside the action's transaction, so that one that was refused cannot be replayed either. */
async function refuseRepeat({ db, clock }: Context, { id }: Interaction): Promise<void> {
  const first = await db
    .insert(seenInteractions)
    .values({ id, seenAt: clock.now() })
    .onConflictDoNothing()
    .returning();
  if (first.length === 0) throw conflict('repeated', 'This was already handled.');
}

/** A timestamp may be as far ahead as behind, so a signature is good for twice the tolerance. */
export async function forgetInteractions(context: Context): Promise<void> {
  const isExpired = lt(seenInteractions.seenAt, fromNow(context, -3 * TOLERANCE_MS));
  await context.db.delete(seenInteractions).where(isExpired);
}

async function findAction(context: Context, { type }: Interaction, name: string): Promise<Action> {
  const shares = (await presentFeatures(context)).flatMap(({ bot }) => bot ?? []);
  const isCommand = type === INTERACTION.command || type === INTERACTION.autocomplete;
  const found = isCommand
    ? shares.flatMap(({ commands = [] }) => commands).find((command) => command.name === name)
    : new Map(shares.flatMap(({ actions = {} }) => Object.entries(actions))).get(name);
  if (found) return found;
  throw notFound('app_off', 'The club has turned this off.');
}

/** Every check that comes before an action, in the order that lets a stranger change nothing. */
async function admit(context: Context, sent: Interaction): Promise<[Action, BotCall]> {
  const member = memberOf(context, sent);
  await refuseRepeat(context, sent);
  const { name, ...call } = readCall(sent);
  const action = await findAction(context, sent, name);
  // As a login does, this makes an account if there is none, and brings its roles up to date.
  const user = await transaction(context, (tx) => admitUser(tx, member.user, member));
  enforce(refuseAccess(action.access, user));
  if (!action.whileSuspended) await requireUnsuspended(context, user);
  return [action, { ...call, user }];
}

function explain({ log }: Context, err: unknown): string {
  if (err instanceof Failure) return err.message;
  log.error({ err }, 'An interaction failed');
  return outageOf(err)?.message ?? 'Something went wrong. Please try again.';
}

/** Carries out a command, a press or a modal. A refusal is a reply too, so it never rejects. */
export async function act(context: Context, sent: Interaction): Promise<BotReply> {
  try {
    const [action, call] = await admit(context, sent);
    return await transaction(context, (tx) => action.run(tx, call));
  } catch (error) {
    return { content: plainText(explain(context, error), MAX_CONTENT) };
  }
}

/** Someone who would be refused gets no suggestions, and the reason once they send the command. */
export async function suggest(context: Context, sent: Interaction): Promise<Suggestion[]> {
  try {
    const [command, call] = await admit(context, sent);
    const suggestions = (await command.suggest?.(context, call)) ?? [];
    return suggestions
      .slice(0, DISCORD_LIMITS.choices)
      .map(({ name, value }) => ({ name: truncate(name, DISCORD_LIMITS.choice), value }));
  } catch (err) {
    if (!(err instanceof Failure)) context.log.error({ err }, 'An interaction failed');
    return [];
  }
}
