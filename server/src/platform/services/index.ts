import { transaction } from '../../core/db/transaction';
import { audit } from '../audit/audit';
import { publishChange } from '../live/publishChange';
import { notify } from '../notifications/notify';
import { requireApp } from '../plugin/apps';
import type { Feature } from '../plugin/feature';
import { type Finding, ok, warning } from '../plugin/operator';
import { callService } from './callService';
import { connectService, disconnectService, listServices, type Service } from './connections';
import { publishedKeys } from './identity';
import { DELETION, eraseUser, exportUser, sendDeletion } from './personalData';

function examineService(service: Service): Promise<Finding> {
  const { name, url } = service;
  return callService(service, '/openapi.json').then(
    () => ok(`The ${name} service answers at ${url}.`),
    () =>
      warning(
        `The ${name} service does not answer at ${url}.`,
        `Ask its team to start it, or run "guildhall remote service ${name} --remove".`,
      ),
  );
}

export const services: Feature = {
  handlers: {
    async raiseServiceTopic({ context, params, body }) {
      await requireApp(context, params.remote);
      await publishChange(context, `services/${params.remote}/${body.topic}`, { to: body.to });
      return { success: true };
    },

    notifyFromService({ context, user, params: { remote }, body: { key, ...notice } }) {
      return transaction(context, async (tx) => {
        await requireApp(tx, remote);
        const dedupeKey = key && `${remote} service ${key}`;
        const isNew = (await notify(tx, { ...notice, topic: 'general', dedupeKey })) !== null;
        if (isNew && notice.to === 'everyone') {
          const summary = `Notified everyone on behalf of ${remote}.`;
          const actor = user ?? `the ${remote} service`;
          await audit(tx, { actor, action: 'notification.broadcast', summary });
        }
        return { isNew };
      });
    },
  },
  routes(app, context) {
    app.get('/.well-known/jwks.json', async (_request, reply) => {
      reply.header('cache-control', 'public, max-age=300');
      return publishedKeys(context);
    });
  },
  senders: { [DELETION]: sendDeletion },
  operatorTasks: { connectService, disconnectService },
  async examine(context) {
    return Promise.all((await listServices(context)).map(examineService));
  },
  exportUser,
  eraseUser,
};
