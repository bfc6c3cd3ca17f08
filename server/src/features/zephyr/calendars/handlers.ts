import { eq } from 'drizzle-orm';
import { publicOrigin } from '../../../core/http/origins';
import { newToken } from '../../../core/signing/tokens';
import type { Exchange, Handlers } from '../../../platform/plugin/handlers';
import { existing, findEvent } from '../events/findEvent';
import { clubFeed, type Feed, privateFeed } from './feeds';
import { calendarFeeds } from './tables';
import { writeCalendar } from './writeCalendar';

function feedUrl({ context, request }: Exchange, token: string): string {
  return `${publicOrigin(context, request)}/v1/zephyr/feed.ics?token=${token}`;
}

async function answerWith({ request, reply }: Exchange, { body, etag }: Feed): Promise<string> {
  reply.header('etag', etag).header('cache-control', 'private, no-cache');
  if (request.headers['if-none-match']?.includes(etag)) await reply.code(304).send();
  return body;
}

export const calendarHandlers: Handlers = {
  async getEventCalendar({ context, request, reply, params }) {
    const event = existing(await findEvent(context, null, params.id));
    reply.header('content-disposition', `attachment; filename="event-${event.date}.ics"`);
    return writeCalendar(context, publicOrigin(context, request), { events: [event] });
  },

  async getClubCalendar(call) {
    const { context, request } = call;
    return answerWith(call, await clubFeed(context, publicOrigin(context, request)));
  },

  async getPrivateCalendar(call) {
    const { context, request, query } = call;
    return answerWith(
      call,
      await privateFeed(context, publicOrigin(context, request), query.token),
    );
  },

  async getFeed(call) {
    const [feed] = await call.context.db
      .select()
      .from(calendarFeeds)
      .where(eq(calendarFeeds.userId, call.user.id));
    return { url: feed ? feedUrl(call, feed.token) : null };
  },

  async createFeed(call) {
    const token = newToken();
    await call.context.db
      .insert(calendarFeeds)
      .values({ userId: call.user.id, token })
      .onConflictDoUpdate({ target: calendarFeeds.userId, set: { token } });
    return { url: feedUrl(call, token) };
  },

  async revokeFeed({ context, user }) {
    await context.db.delete(calendarFeeds).where(eq(calendarFeeds.userId, user.id));
    return { success: true };
  },
};
