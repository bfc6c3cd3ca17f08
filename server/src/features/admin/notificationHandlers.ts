import { isLocalPath } from '@guildhall/rules/common/links';
import { transaction } from '../../core/db/transaction';
import { requireUser } from '../../platform/accounts/requireUser';
import { audit } from '../../platform/audit/audit';
import { idempotently } from '../../platform/idempotency/idempotently';
import {
  type DeliveryReport,
  listDeliveryReports,
} from '../../platform/notifications/deliveryReports';
import { diagnosePush } from '../../platform/notifications/diagnosePush';
import { notify } from '../../platform/notifications/notify';
import { sendTestNotification } from '../../platform/notifications/sendTestNotification';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';

const DELIVERIES_PER_PAGE = 20;

function describeDelivery(report: DeliveryReport): Schemas['Delivery'] {
  const { createdAt, isAutomatic, sentBy, toEveryone, onlyTo, problems, ...rest } = report;
  return {
    ...rest,
    created_at: createdAt.toISOString(),
    is_automatic: isAutomatic,
    sent_by: sentBy,
    to_everyone: toEveryone,
    only_to: onlyTo,
    problems: problems.map(({ willRetry, ...problem }) => ({ ...problem, will_retry: willRetry })),
  };
}

export const notificationHandlers: Handlers = {
  notifyEveryone(call) {
    const { title, message, topic = 'general' } = call.body;
    return idempotently(call, async (tx) => {
      await notify(tx, { to: 'everyone', topic, title, message, sentBy: call.user.id });
      await audit(tx, {
        actor: call.user,
        action: 'notification.broadcast',
        summary: `Sent "${title}" to all users`,
        details: { topic },
      });
      return { success: true };
    });
  },

  notifyUser(call) {
    const { title, message, topic = 'general' } = call.body;
    const userId = call.params.id;
    return idempotently(call, async (tx) => {
      await requireUser(tx, userId);
      await notify(tx, { to: [userId], topic, title, message, sentBy: call.user.id });
      // The text is personal, and goes when the account does. The log would keep it.
      await audit(tx, {
        actor: call.user,
        action: 'notification.send',
        summary: 'Sent a personal notification',
        subjectId: userId,
        details: { topic },
      });
      return { success: true };
    });
  },

  async sendTestNotification({ context, user, body: { title, message, data } }) {
    const url = data?.url && isLocalPath(data.url) ? data.url : undefined;
    await transaction(context, (tx) => sendTestNotification(tx, user.id, { title, message, url }));
    return { success: true };
  },

  async diagnosePush({ context, user }) {
    const diagnosis = await diagnosePush(context, user.id);
    return {
      contact: diagnosis.contact,
      devices: diagnosis.devices,
      users_with_devices: diagnosis.usersWithDevices,
      own_devices: diagnosis.ownDevices,
      pushes: diagnosis.pushes,
    };
  },

  async listDeliveries({ context, query }) {
    const reports = await listDeliveryReports(context, {
      limit: DELIVERIES_PER_PAGE + 1,
      before: query.before,
      onlyWritten: query.only_written,
    });
    return {
      deliveries: reports.slice(0, DELIVERIES_PER_PAGE).map(describeDelivery),
      has_more: reports.length > DELIVERIES_PER_PAGE,
    };
  },
};
