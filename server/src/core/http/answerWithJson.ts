import type { FastifyReply } from 'fastify';

/** For a handler that already has the JSON of the answer that it returns. */
export function answerWithJson(reply: FastifyReply, json: string): void {
  reply.type('application/json; charset=utf-8').serializer(() => json);
}
