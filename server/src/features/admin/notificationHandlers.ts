import { CORE_TOPICS } from '@guildhall/rules/admin/admin';
import { isLocalPath } from '@guildhall/rules/common/links';
import { transaction } from '../../core/db/transaction';
import { badRequest } from '../../core/http/failure';
import { requireUser } from '../../platform/accounts/user';
import { audit } from '../../platform/audit/audit';
import {
  type DeliveryReport,
  diagnosePush,
  listDeliveryReports,
  reachOf,
} from '../../platform/notifications/deliveryReports';
import { notify, sendTestNotification } from '../../platform/notifications/notify';
import { findTopic, offeredTopics } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { Handlers, Schemas } from '../../platform/plugin/handlers';

const DELIVERIES_PER_PAGE = 20;

async function requireTopic(context: Context, topic: string): Promise<void> {
  const keys = (await offeredTopics(context)).map(({ key }) => key);
  if (!keys.includes(topic)) {
    throw badRequest('invalid_request', `topic must be one of ${keys.join(', ')}.`);
  }
}

function describeDelivery(context: Context, report: DeliveryReport): Schemas['Delivery'] {
  const { createdAt, isAutomatic, sentBy, toEveryone, onlyTo, problems, ...rest } = report;
  const topic = findTopic(context, report.topic);
  return {
    ...rest,
    topic: CORE_TOPICS.find(({ key }) => key === report.topic)?.key ?? 'general',
    topic_name: topic?.name ?? report.topic,
    look: topic?.look,
    created_at: createdAt.toISOString(),
    is_automatic: isAutomatic,
    sent_by: sentBy,
    to_everyone: toEveryone,
    only_to: onlyTo,
    problems: problems.map(({ willRetry, ...problem }) => ({ ...problem, will_retry: willRetry })),
  };
}

export const notificationHandlers: Handlers = {
  async listTopics({ context }) {
    return { topics: (await offeredTopics(context)).map(({ key, name }) => ({ key, name })) };
  },

  notifyEveryone(call) {
    const { title, message, topic = 'general' } = call.body;
    return transaction(call.context, async (tx) => {
      await requireTopic(tx, topic);
      const id = await notify(tx, { to: 'everyone', topic, title, message, sentBy: call.user.id });
      await audit(tx, {
        actor: call.user,
        action: 'notification.broadcast',
        summary: `Sent "${title}" to all users`,
        details: { topic },
      });
      return { success: true, ...(await reachOf(tx, id)) };
    });
  },

  notifyUser(call) {
    const { title, message, topic = 'general' } = call.body;
    const userId = call.params.id;
    return transaction(call.context, async (tx) => {
      await requireTopic(tx, topic);
      await requireUser(tx, userId);
      const id = await notify(tx, { to: [userId], topic, title, message, sentBy: call.user.id });
      // The text is personal, and goes when the account does. The log would keep it.
      await audit(tx, {
        actor: call.user,
        action: 'notification.send',
        summary: 'Sent a personal notification',
        subjectId: userId,
        details: { topic },
      });
      return { success: true, ...(await reachOf(tx, id)) };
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
      deliveries: reports
        .slice(0, DELIVERIES_PER_PAGE)
        .map((report) => describeDelivery(context, report)),
      has_more: reports.length > DELIVERIES_PER_PAGE,
    };
  },
};
