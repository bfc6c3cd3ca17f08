import { and, eq, gt } from 'drizzle-orm';
import { fromNow, MINUTE } from '../../core/clock';
import { badRequest } from '../../core/http/failure';
import { hashToken, newToken } from '../../core/signing/tokens';
import type { Exchange } from '../plugin/handlers';
import { identifyBrowser } from './cookies';
import { loginCodes } from './tables';

const CODE_LIFE_MS = 2 * MINUTE;

/** The code that the page exchanges for a session. It works once, soon, and in this browser only. */
export async function issueLoginCode(exchange: Exchange, userId: number): Promise<string> {
  const code = newToken();
  await exchange.context.db.insert(loginCodes).values({
    codeHash: hashToken(code),
    browserHash: hashToken(identifyBrowser(exchange)),
    userId,
    expiresAt: fromNow(exchange.context, CODE_LIFE_MS),
  });
  return code;
}

/** Resolves with the id of the user who signed in. */
export async function redeemLoginCode(exchange: Exchange, code: string): Promise<number> {
  const { db, clock } = exchange.context;
  const [redeemed] = await db
    .delete(loginCodes)
    .where(
      and(
        eq(loginCodes.codeHash, hashToken(code)),
        eq(loginCodes.browserHash, hashToken(identifyBrowser(exchange))),
        gt(loginCodes.expiresAt, clock.now()),
      ),
    )
    .returning();
  if (!redeemed) {
    throw badRequest(
      'invalid_code',
      'This login has expired or was already used. Please try again.',
    );
  }
  return redeemed.userId;
}
