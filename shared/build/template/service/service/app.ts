import { randomUUID } from 'node:crypto';
import Fastify, { type FastifyError, type FastifyInstance, type FastifyRequest } from 'fastify';
import type { components } from '../src/api/schema.gen';
import type { Caller, Club } from './club';
import description from './openapi.json' with { type: 'json' };
import type { Store, StoredNote } from './store';

type Schemas = components['schemas'];

const NOTES_SHOWN = 100;
const NOTES_A_PERSON = 50;

function refusal(statusCode: number, code: string, message: string): Error {
  return Object.assign(new Error(message), { statusCode, code });
}

function mayRemove(caller: Caller, note: StoredNote): boolean {
  return note.userId === caller.sub || Boolean(caller.roles?.includes('moderator'));
}

function shownTo(caller: Caller, note: StoredNote): Schemas['Note'] {
  return { id: note.id, text: note.text, author: note.author, mayRemove: mayRemove(caller, note) };
}

export function buildService(club: Club, store: Store): FastifyInstance {
  const app = Fastify();

  async function callerOf({ headers }: FastifyRequest): Promise<Caller> {
    const token = headers.authorization?.replace(/^Bearer /, '');
    if (!token) throw refusal(401, 'signed_out', 'Please log in first.');
    return club.verify(token).catch((error: Error) => {
      throw refusal(401, 'invalid_token', `The service cannot tell who you are: ${error.message}`);
    });
  }

  /** The person whose data the club itself is asking about. */
  async function subjectOf(request: FastifyRequest): Promise<string> {
    const { sub, scope } = await callerOf(request);
    if (scope !== 'personal-data') throw refusal(403, 'forbidden', 'Only the club asks this.');
    return sub;
  }

  function save(notes: StoredNote[]): void {
    store.save(notes);
    club.raise('notes');
  }

  // The shell sends a JSON content type on every write, also on one without a body.
  app.addHttpMethod('DELETE', { hasBody: false, overrideExisting: true });
  app.setErrorHandler<FastifyError>((error, _request, reply) => {
    const { statusCode, code, message } = error;
    if (statusCode) return reply.code(statusCode).send({ error: message, code });
    console.error(error);
    return reply
      .code(500)
      .send({ error: 'Something went wrong in the service.', code: 'internal' });
  });

  // The club's gate compares each release with this.
  app.get('/openapi.json', async () => description);

  app.get('/notes', async (request): Promise<Schemas['Note'][]> => {
    const caller = await callerOf(request);
    return store.notes.slice(0, NOTES_SHOWN).map((note) => shownTo(caller, note));
  });

  app.post<{ Body: Schemas['NewNote']; Headers: { 'idempotency-key'?: string } }>(
    '/notes',
    { schema: { body: description.components.schemas.NewNote } },
    async (request): Promise<Schemas['Note']> => {
      const caller = await callerOf(request);
      const { sub: userId, name: author = '', roles } = caller;
      if (!roles?.includes('member')) throw refusal(403, 'forbidden', 'This needs a club role.');

      // The key is saved with its note, so a repeat after a lost answer adds nothing.
      const key = request.headers['idempotency-key'];
      const own = store.notes.filter((note) => note.userId === userId);
      const first = key && own.find((note) => note.key === key);
      if (first) return shownTo(caller, first);
      if (own.length >= NOTES_A_PERSON) {
        throw refusal(409, 'too_many', `You have ${NOTES_A_PERSON} notes. Remove one first.`);
      }

      const note = { id: randomUUID(), userId, author, text: request.body.text.trim(), key };
      save([note, ...store.notes]);
      return shownTo(caller, note);
    },
  );

  app.delete<{ Params: { id: string } }>('/notes/:id', async (request, reply) => {
    const caller = await callerOf(request);
    const note = store.notes.find(({ id }) => id === request.params.id);
    if (!note) return reply.code(204).send();
    if (!mayRemove(caller, note)) throw refusal(403, 'forbidden', 'This note is not yours.');

    save(store.notes.filter((other) => other !== note));
    if (note.userId !== caller.sub) {
      const title = 'A moderator removed your note';
      club.notify({ to: [Number(note.userId)], title, message: note.text, url: '/starter' });
    }
    return reply.code(204).send();
  });

  app.get('/guildhall/users/:id', async (request) => {
    const userId = await subjectOf(request);
    return { notes: store.notes.filter((note) => note.userId === userId) };
  });

  app.delete('/guildhall/users/:id', async (request, reply) => {
    const userId = await subjectOf(request);
    save(store.notes.filter((note) => note.userId !== userId));
    return reply.code(204).send();
  });

  return app;
}
