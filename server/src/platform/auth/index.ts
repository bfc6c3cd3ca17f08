import { lte } from 'drizzle-orm';
import { transaction } from '../../core/db/transaction';
import { browserOrigin, publicOrigin } from '../../core/http/origins';
import type { Feature } from '../plugin/feature';
import { beginLogin } from './beginLogin';
import { issueCsrfToken } from './csrf';
import { finishLogin } from './finishLogin';
import { redeemLoginCode } from './loginCodes';
import { listSessions, sessionHandlers } from './sessionList';
import { clearSessionCookies, openSession, renewSession, revokeSession } from './sessions';
import { loginCodes, sessions } from './tables';

export const auth: Feature = {
  handlers: {
    ...sessionHandlers,

    async getCsrfToken(call) {
      return { csrf_token: await issueCsrfToken(call) };
    },

    async getLoginUrl(call) {
      const { redirect } = call.query;
      const home = new URL('/v1/auth/start', publicOrigin(call.context, call.request));
      if (new URL(browserOrigin(call.request)).hostname === home.hostname) {
        return { login_url: await beginLogin(call, { redirect }) };
      }
      // Discord returns to the club's own name, where a cookie set under another would be missing.
      if (redirect) home.searchParams.set('redirect', redirect);
      return { login_url: home.href };
    },

    startLogin: async (call) => beginLogin(call, { redirect: call.query.redirect }),
    finishLogin,

    async refreshSession(call) {
      if (call.body.code) {
        const userId = await redeemLoginCode(call, call.body.code);
        await revokeSession(call.context, call.request);
        await openSession(call, userId);
      } else {
        await renewSession(call);
      }
      return { success: true };
    },

    async logout(call) {
      await transaction(call.context, async (tx) => {
        const userId = await revokeSession(tx, call.request);
        if (userId === null) return;
        const device = { pushEndpoint: call.body.push_endpoint };
        for (const feature of tx.features) await feature.onLogout?.(tx, userId, device);
      });
      clearSessionCookies(call);
      return { success: true };
    },
  },

  dueWork: {
    async forgetExpiredSessions({ db, clock }) {
      await db.delete(sessions).where(lte(sessions.expiresAt, clock.now()));
      await db.delete(loginCodes).where(lte(loginCodes.expiresAt, clock.now()));
    },
  },

  async exportUser(context, user) {
    return { sessions: await listSessions(context, user.id) };
  },
};
