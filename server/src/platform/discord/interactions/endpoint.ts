import { setTimeout as sleep } from 'node:timers/promises';
import type { FastifyInstance } from 'fastify';
import { SECOND } from '../../../core/clock';
import { pingingNobody } from '../../../core/discord/messages';
import { Failure } from '../../../core/http/failure';
import type { Context } from '../../plugin/context';
import { act, suggest } from './act';
import { INTERACTION, type Interaction, parseInteraction } from './interaction';
import { queueLateReply } from './lateReplies';
import { isSigned, readPublicKey } from './signature';

export const INTERACTIONS_PATH = '/v1/discord/interactions';

/** Discord waits three seconds, the way there and back included. */
const PATIENCE_MS = 2 * SECOND;
/** A press comes with a copy of its whole message. */
const BODY_LIMIT = 256 * 1024;
const ONLY_TO_CALLER = 64;
const ANSWER = { pong: 1, message: 4, placeholder: 5, suggestions: 8, modal: 9 };

function inTime<Result>(work: Promise<Result>): Promise<Result | undefined> {
  return Promise.race([work, sleep(PATIENCE_MS, undefined, { ref: false })]);
}

async function answer(context: Context, sent: Interaction): Promise<object> {
  if (sent.type === INTERACTION.autocomplete) {
    const choices = (await inTime(suggest(context, sent))) ?? [];
    return { type: ANSWER.suggestions, data: { choices } };
  }

  const acting = act(context, sent);
  const reply = await inTime(acting);
  if (!reply) {
    acting
      .then(({ modal: _, ...message }) => queueLateReply(context, sent.token, message))
      .catch((err) => context.log.error({ err }, 'A reply to Discord could not be queued'));
    return { type: ANSWER.placeholder, data: { flags: ONLY_TO_CALLER } };
  }
  const { modal, ...message } = reply;
  // Discord does not let one modal lead to another.
  if (modal && sent.type !== INTERACTION.modal) return { type: ANSWER.modal, data: modal };
  return { type: ANSWER.message, data: { ...pingingNobody(message), flags: ONLY_TO_CALLER } };
}

/** It is outside the API's description, since its signature covers the body's exact bytes. */
export function serveInteractions(app: FastifyInstance, context: Context): void {
  const { publicKey } = context.settings.discord;
  if (!publicKey) return;
  const key = readPublicKey(publicKey);

  app.removeAllContentTypeParsers();
  app.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );
  app.post<{ Body?: Buffer }>(INTERACTIONS_PATH, { bodyLimit: BODY_LIMIT }, async (request) => {
    const { headers, body = Buffer.alloc(0) } = request;
    if (!isSigned(key, headers, body, context.clock.now())) {
      const message = 'The signature is wrong, or its timestamp is more than five minutes off.';
      throw new Failure(401, 'bad_signature', message);
    }
    const sent = parseInteraction(body);
    return sent.type === INTERACTION.ping ? { type: ANSWER.pong } : answer(context, sent);
  });
}
