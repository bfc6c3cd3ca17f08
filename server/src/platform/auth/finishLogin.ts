import { transaction } from '../../core/db/transaction';
import { DiscordError } from '../../core/discord/DiscordError';
import type { Call } from '../plugin/handlers';
import { admitUser } from './admission';
import { endPendingLogin, type PendingLogin, readPendingLogin } from './beginLogin';
import { issueLoginCode } from './loginCodes';

type Outcome =
  | { code: string }
  | { error: 'access_denied' | 'expired' | 'wrong_account' | 'discord_unavailable' };

async function identify(call: Call<'finishLogin'>, pending: PendingLogin): Promise<Outcome> {
  const { context, query } = call;
  const { discord, log } = context;
  if (!query.code) {
    return { error: query.error === 'access_denied' ? 'access_denied' : 'discord_unavailable' };
  }

  const token = await discord.exchangeCode(query.code, pending.verifier, pending.redirectUri);
  const identity = await discord.getOwnUser(token);
  if (pending.onlyDiscordId && pending.onlyDiscordId !== identity.id) {
    return { error: 'wrong_account' };
  }
  const member = await discord.getOwnMember(token).catch((err) => {
    log.warn({ err }, 'Could not read roles at login; the known ones stay');
    return 'unknown' as const;
  });
  const user = await transaction(context, (tx) => admitUser(tx, identity, member));
  return { code: await issueLoginCode(call, user.id) };
}

/** Handles the return from Discord, and resolves with the page that continues from there. */
export async function finishLogin(call: Call<'finishLogin'>): Promise<string> {
  const { state = '' } = call.query;
  const pending = await readPendingLogin(call, state);
  if (!pending) return '/auth-success?error=expired';

  const outcome = await identify(call, pending).catch((err): Outcome => {
    if (!(err instanceof DiscordError)) throw err;
    call.context.log.warn({ err }, 'A login failed at Discord');
    return { error: 'discord_unavailable' };
  });
  // After a refusal, Back leads to Discord's page, and the login can still be finished from there.
  if ('code' in outcome) endPendingLogin(call, state);
  const search = new URLSearchParams(outcome);
  if (pending.redirect) search.set('redirect', pending.redirect);
  return `/auth-success?${search}`;
}
