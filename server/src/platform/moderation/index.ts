import { eq, lt } from 'drizzle-orm';
import { today } from '../../core/clock';
import { users } from '../accounts/tables';
import type { Feature } from '../plugin/feature';
import { resetBorrowedNicknames, resetNicknamesLike } from './borrowedNicknames';
import { measureHandlers } from './measures';
import { peopleHandlers } from './people';
import { accountTexts } from './profileTexts';
import { exportReports, fileReport, forgetClosedReports, reportHandlers } from './reports';
import { findSuspension } from './suspension';
import { suspensions } from './tables';

export const moderation: Feature = {
  handlers: { ...reportHandlers, ...peopleHandlers, ...measureHandlers },
  profileTexts: accountTexts,
  onNewUsername: (tx, username) => resetNicknamesLike(tx, [username]),

  async describeUser(context, user) {
    const suspension = await findSuspension(context, user);
    return suspension ? { suspension } : {};
  },

  async exportUser(context, user) {
    const suspension = await findSuspension(context, user);
    return { suspension, ...(await exportReports(context, user)) };
  },

  dueWork: {
    resetBorrowedNicknames,
    forgetClosedReports,
    async forgetEndedSuspensions(context) {
      await context.db.delete(suspensions).where(lt(suspensions.until, today(context)));
    },
  },

  auditAreas: [{ key: 'moderation', label: 'Moderation', look: { icon: 'users', tone: 'danger' } }],

  async seedDemo({ context, regulars }) {
    const [reporter, advertiser] = regulars.slice(-2);
    if (!reporter || !advertiser) return;
    const bio = 'Cheap rank boosting and rare skins!!! Message me for prices.';
    await context.db.update(users).set({ bio }).where(eq(users.id, advertiser.id));
    await fileReport(context, reporter, advertiser.id, 'Their bio is an advertisement.');
  },
};
