import { Failure } from '../../core/http/failure';
import type { LiveHub } from '../../core/live/hub';
import type { Feature } from '../plugin/feature';
import { createStreams, type Streams } from './streams';

const streamsByHub = new WeakMap<LiveHub, Streams>();

export const live: Feature = {
  handlers: {
    async streamChanges({ context, request, reply, user, query }) {
      if (query.signed_in && !user) {
        throw new Failure(401, 'signed_out', 'Log in to hear of your own changes.');
      }
      const streams = streamsByHub.get(context.live) ?? createStreams(context);
      streamsByHub.set(context.live, streams);

      streams.add({ user, address: request.ip, dataTopics: query.data ?? [] }, () => {
        const response = reply.hijack().raw;
        response.writeHead(200, {
          'content-type': 'text/event-stream',
          'cache-control': 'no-store',
          'x-accel-buffering': 'no',
        });
        response.write('retry: 3000\n\n');
        return response;
      });
      return '';
    },
  },
};
