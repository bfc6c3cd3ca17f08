import { SECOND } from '../../core/clock';
import { Failure } from '../../core/http/failure';
import type { Feature } from '../plugin/feature';
import { SERVER_TOPIC } from './publishChange';

const HEARTBEAT_MS = 25 * SECOND;
/** A burst of changes to one topic reaches a tab at most once in this span. */
const QUIET_MS = 250;

export const live: Feature = {
  handlers: {
    async streamChanges({ context, reply }) {
      if (!context.live.isConnected()) {
        throw new Failure(503, 'live_unavailable', 'Live updates are paused. Try again shortly.');
      }
      const stream = reply.hijack().raw;
      if (stream.destroyed) return '';
      stream.writeHead(200, {
        'content-type': 'text/event-stream',
        'cache-control': 'no-store',
        'x-accel-buffering': 'no',
      });
      stream.write('retry: 3000\n\n');

      const changed = new Set<string>();
      let quiet: NodeJS.Timeout | undefined;

      function flush(): void {
        quiet = changed.size > 0 ? setTimeout(flush, QUIET_MS) : undefined;
        for (const topic of changed) stream.write(`data: ${topic}\n\n`);
        changed.clear();
      }

      function end(): void {
        unsubscribe();
        clearInterval(heartbeat);
        clearTimeout(quiet);
        stream.end();
      }

      const heartbeat = setInterval(() => stream.write(':\n\n'), HEARTBEAT_MS);
      const unsubscribe = context.live.subscribe({
        onChange(topic) {
          if (topic.startsWith(SERVER_TOPIC)) return;
          changed.add(topic);
          if (!quiet) flush();
        },
        // A closed stream makes the tab poll until it can connect again.
        onInterruption: end,
      });
      stream.on('close', end);
      return '';
    },
  },
};
