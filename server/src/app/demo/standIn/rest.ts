import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { hashToken, newToken } from '../../../core/signing/tokens';
import { type Account, APPLICATION, memberOf } from './accounts';
import {
  answerRefusals,
  serveChannels,
  serveCommands,
  serveLateReplies,
  serveScheduledEvents,
} from './botRest';
import { BOT_ROLE_ID, PUBLIC_KEY } from './guild';
import type { StandIn } from './standIn';

const BASIC = `Basic ${btoa(`${APPLICATION.clientId}:${APPLICATION.clientSecret}`)}`;

const BOT_ROLE = { id: BOT_ROLE_ID, name: 'Guildhall', position: 1, color: 0 };
const BOT: Account = { id: APPLICATION.clientId, username: 'Guildhall', roleIds: [BOT_ROLE_ID] };

interface InGuild {
  Params: { guild: string; user: string };
  Querystring: { limit?: string; after?: string };
}

interface ToWebhook {
  Params: { id: string };
  Querystring: { thread_id?: string };
}

function refuse(reply: FastifyReply, status: number, code: number, message: string): FastifyReply {
  return reply.code(status).send({ message, code });
}

function serveTokens(api: FastifyInstance, standIn: StandIn): void {
  api.post<{ Body?: Record<string, string> }>('/oauth2/token', async (request, reply) => {
    if (request.headers.authorization !== BASIC) {
      return reply.code(401).send({ error: 'invalid_client' });
    }
    const { grant_type, code = '', code_verifier = '', redirect_uri } = request.body ?? {};
    const token = { access_token: newToken(), token_type: 'Bearer', expires_in: 604_800 };
    if (grant_type === 'client_credentials') return token;

    const grant = standIn.grants.get(code);
    standIn.grants.delete(code);
    if (grant?.challenge !== hashToken(code_verifier) || grant.redirectUri !== redirect_uri) {
      return reply.code(400).send({ error: 'invalid_grant' });
    }
    standIn.tokens.set(token.access_token, grant.accountId);
    return token;
  });
}

function serveUserCalls(api: FastifyInstance, standIn: StandIn): void {
  function bearer(request: FastifyRequest): Account | undefined {
    const token = request.headers.authorization?.replace('Bearer ', '') ?? '';
    return standIn.accounts.get(standIn.tokens.get(token) ?? '');
  }

  api.get('/users/@me', async (request, reply) => {
    const account = bearer(request);
    if (!account) return refuse(reply, 401, 0, '401: Unauthorized');
    return { id: account.id, username: account.username, avatar: null };
  });

  api.get<InGuild>('/users/@me/guilds/:guild/member', async (request, reply) => {
    const account = bearer(request);
    if (!account) return refuse(reply, 401, 0, '401: Unauthorized');
    const member = request.params.guild === APPLICATION.guildId && memberOf(account);
    return member || refuse(reply, 404, 10004, 'Unknown Guild');
  });
}

function serveBotCalls(api: FastifyInstance, standIn: StandIn): void {
  api.addHook<InGuild>('onRequest', async ({ headers, params }, reply) => {
    if (headers.authorization !== `Bot ${APPLICATION.botToken}`) {
      return refuse(reply, 401, 0, '401: Unauthorized');
    }
    if (params.guild && params.guild !== APPLICATION.guildId) {
      return refuse(reply, 404, 10004, 'Unknown Guild');
    }
  });

  api.get('/applications/@me', async () => ({
    id: APPLICATION.clientId,
    redirect_uris: standIn.redirectUris,
    verify_key: PUBLIC_KEY,
    interactions_endpoint_url: standIn.guild.endpointUrl ?? null,
  }));

  api.get('/guilds/:guild/roles', async () => [
    { id: APPLICATION.guildId, name: '@everyone', position: 0, color: 0, permissions: '0' },
    ...standIn.roles.map((role) => ({ ...role, permissions: '0' })),
    { ...BOT_ROLE, permissions: String(standIn.guild.botPermissions) },
  ]);

  api.get<InGuild>('/guilds/:guild/members/:user', async ({ params }, reply) => {
    const account = params.user === BOT.id ? BOT : standIn.accounts.get(params.user);
    return (account && memberOf(account)) ?? refuse(reply, 404, 10007, 'Unknown Member');
  });

  api.get<InGuild>('/guilds/:guild/members', async ({ query }, reply) => {
    if (!standIn.hasMembersIntent) return refuse(reply, 403, 50001, 'Missing Access');
    return [...standIn.accounts.values()]
      .filter((account) => account.roleIds && BigInt(account.id) > BigInt(query.after ?? 0))
      .sort((a, b) => (BigInt(a.id) < BigInt(b.id) ? -1 : 1))
      .slice(0, Math.min(Number(query.limit ?? 1), 1000))
      .map(memberOf);
  });

  serveChannels(api, standIn);
  serveScheduledEvents(api, standIn);
  serveCommands(api, standIn);
}

function serveWebhooks(api: FastifyInstance, standIn: StandIn): void {
  api.post<ToWebhook>('/webhooks/:id/:token', async ({ params, query, body }, reply) => {
    const channel = standIn.webhooks.get(params.id);
    if (!channel) return refuse(reply, 404, 10015, 'Unknown Webhook');
    if (channel === 'forum' && !query.thread_id) {
      return refuse(reply, 400, 220001, 'A post in a forum needs a thread');
    }
    return { id: String(standIn.webhookPosts.push(body)) };
  });
}

export function serveRest(api: FastifyInstance, standIn: StandIn): void {
  api.addHook('onRequest', async (request, reply) => {
    if (!/^DiscordBot \(https?:\/\/\S+, \S+\)/.test(request.headers['user-agent'] ?? '')) {
      return refuse(reply, 403, 40333, 'internal network error');
    }
    const answer = standIn.intercept?.(request.url, request.method);
    if (!answer) return;
    if (answer === 'silence') return void reply.hijack();
    if (typeof answer.body === 'string') reply.type('text/html');
    return reply
      .code(answer.status)
      .headers(answer.headers ?? {})
      .send(answer.body);
  });

  api.addHook('onSend', async ({ url, method }, reply, payload) => {
    if (!standIn.losesAnswer?.(url, method)) return payload;
    reply.code(502);
    return 'Bad Gateway';
  });
  answerRefusals(api);

  serveTokens(api, standIn);
  serveUserCalls(api, standIn);
  api.register(async (bot) => serveBotCalls(bot, standIn));
  serveWebhooks(api, standIn);
  serveLateReplies(api, standIn);
}
