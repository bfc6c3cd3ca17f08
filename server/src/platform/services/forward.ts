import { unescape as decodeLeniently } from 'node:querystring';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Operation } from '../../core/http/description';
import { badRequest, Failure, notFound } from '../../core/http/failure';
import type { User } from '../accounts/user';
import { mayRefresh } from '../auth/sessions';
import { requireApp } from '../plugin/apps';
import type { Context } from '../plugin/context';
import { callService, failed, type ServiceAnswer, TIMEOUT_MS, tooSlow } from './callService';
import { findService, type Service } from './connections';
import { authorizationFor, claimsOf } from './identity';
import { CLUB_ONLY } from './personalData';
import { type Relayed, writeOnce } from './writeOnce';

type Authorize = (
  context: Context,
  request: FastifyRequest,
  operation: Operation,
) => Promise<User | null>;

type Forwarded = FastifyRequest<{ Params: { name: string }; Body: Buffer | undefined }>;

/** Open to visitors, since who may do what is for the service to say. */
const OPERATION: Omit<Operation, 'method'> = {
  id: 'callService',
  path: '/services/{name}',
  access: 'visitor',
  callsOut: true,
  parameters: [],
  responses: {},
};
const METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE'];
const BODY_LIMIT = 2 * 1024 * 1024;
/** Calls to one service that an instance waits on. Past that, it has fallen behind. */
const MAX_WAITING = 200;

const SENT_HEADERS = ['accept', 'accept-language', 'content-type', 'idempotency-key'];
const RETURNED_HEADERS = ['content-disposition', 'retry-after'];
/** A browser runs none of these as a page, a script or a stylesheet. */
const INERT_TYPE =
  /^(application\/([\w.-]+\+)?json|text\/(plain|csv|calendar)|image\/(png|jpeg|gif|webp|avif)|(audio|video)\/[\w.-]+)$/;

/** As the most forgiving server would read them: decoded again and again, with either slash. */
function segmentsOf(path: string): string[] {
  const decoded = decodeLeniently(path);
  if (decoded !== path) return segmentsOf(decoded);
  return path.split(/[/\\]/).map((segment) => segment.replace(/[;?#\0].*/s, '').trim());
}

/** What follows `/v1/services/NAME`, exactly as it was sent. */
function targetOf({ url }: FastifyRequest): string {
  const [, path = '', query = ''] = /^(?:\/[^/?#]*){3}([^?#]*)([^#]*)/.exec(url) ?? [];
  if (path.length > 2000) throw badRequest('invalid_path', 'A path has at most 2,000 characters.');
  const segments = segmentsOf(path).filter((segment) => segment !== '' && segment !== '.');
  if (!url.startsWith('/') || segments.includes('..')) {
    throw badRequest('invalid_path', "A path may not lead out of the service's own.");
  }
  if (segments[0]?.toLowerCase() === CLUB_ONLY) {
    throw notFound('unknown_call', 'Only the club itself makes this call.');
  }
  return (path || '/') + query;
}

function pick(names: string[], read: (name: string) => unknown): Record<string, string> {
  return Object.fromEntries(names.flatMap((name) => (read(name) ? [[name, `${read(name)}`]] : [])));
}

/** Anything that could run on our origin becomes a download. */
function relay({ name }: Service, { status, headers, body }: ServiceAnswer): Relayed {
  const [, type = '', charset = ''] =
    /^([^;]*)(?:.*?(;\s*charset=[\w-]+))?/.exec(headers.get('content-type')?.toLowerCase() ?? '') ??
    [];
  // A proxy in front of a service that is down answers with a page of its own.
  if (status >= 500 && !type.includes('json')) throw failed(name, `answered with status ${status}`);

  const kept = pick(RETURNED_HEADERS, (header) => headers.get(header));
  if (INERT_TYPE.test(type.trim())) {
    return { status, body, headers: { ...kept, 'content-type': type.trim() + charset } };
  }
  const parameters = /;.*/.exec(kept['content-disposition'] ?? '')?.[0] ?? '';
  const download = {
    'content-type': 'application/octet-stream',
    'content-disposition': `attachment${parameters}`,
  };
  return { status, body, headers: { ...kept, ...download } };
}

async function forward(context: Context, request: Forwarded, service: Service): Promise<Relayed> {
  const { method, body } = request;
  const user = request.getDecorator<User | null>('user');
  const target = targetOf(request);
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const headers = pick(SENT_HEADERS, (name) => request.headers[name]);
  if (user) headers.authorization = await authorizationFor(context, service.name, claimsOf(user));

  async function send(): Promise<Relayed> {
    const sent = { method, headers, signal, body: body?.length ? new Uint8Array(body) : undefined };
    return relay(service, await callService(service, target, sent));
  }
  const key = headers['idempotency-key'];
  if (!user || !key || method === 'GET') return send();
  const content = [method, target, body?.toString('base64')].join(' ');
  return writeOnce(context, { service: service.name, userId: user.id, key, content, signal }, send);
}

/** Serves `/services/NAME/*`. Headers cross by name in both directions, so no cookie ever does. */
export function serveServices(api: FastifyInstance, context: Context, authorize: Authorize): void {
  const waiting = new Map<string, number>();
  const count = (name: string, change: number) =>
    waiting.set(name, (waiting.get(name) ?? 0) + change);

  api.removeAllContentTypeParsers();
  api.addContentTypeParser('*', { parseAs: 'buffer' }, (_request, bytes, done) =>
    done(null, bytes),
  );

  for (const url of ['/services/:name(^[a-z0-9-]+$)', '/services/:name(^[a-z0-9-]+$)/*']) {
    api.route<{ Params: Forwarded['params']; Body: Forwarded['body'] }>({
      method: METHODS,
      url,
      bodyLimit: BODY_LIMIT,
      exposeHeadRoute: false,
      async onRequest(request) {
        await requireApp(context, request.params.name);
        // A member whose session only needs renewing must not act as a visitor.
        if (await mayRefresh(context, request)) {
          throw new Failure(401, 'signed_out', 'Please log in first.');
        }
        const user = await authorize(context, request, { ...OPERATION, method: request.method });
        request.setDecorator('user', user);
      },
      async handler(request, reply) {
        const { name } = request.params;
        const service = await findService(context, name);
        if (!service) throw notFound('unknown_service', `This club has no ${name} service.`);
        if ((waiting.get(name) ?? 0) >= MAX_WAITING) throw tooSlow(name);

        count(name, 1);
        const answer = await forward(context, request, service).finally(() => count(name, -1));
        return reply
          .code(answer.status)
          .headers(answer.headers)
          .header('cache-control', 'private, no-store')
          .header('content-security-policy', "sandbox; default-src 'none'; frame-ancestors 'none'")
          .send(answer.body);
      },
    });
  }
}
