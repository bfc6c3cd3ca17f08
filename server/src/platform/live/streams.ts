import type { Writable } from 'node:stream';
import { sql } from 'drizzle-orm';
import { SECOND } from '../../core/clock';
import { Failure } from '../../core/http/failure';
import type { ChangeDetails } from '../../core/live/hub';
import type { Context } from '../plugin/context';
import { createAnnouncer, type Listener } from './announcer';
import { SERVER_TOPIC, SESSION_ENDED } from './publishChange';

/** A browser holds one stream. Signed-in users never count towards their address. */
export const STREAM_LIMITS = { user: 50, address: 1200, instance: 10_000 };
const HEARTBEAT_MS = 25 * SECOND;
/** Data that follows other data within this span goes out in one write. */
const DATA_BATCH_MS = 50;
/** A client that leaves this much unread is cut off. */
const MAX_UNREAD_BYTES = 256 * 1024;
/** A change for more people than this waits in line like one for everybody. */
const FEW_PEOPLE = 10;

export interface Client {
  user: { id: number; isAdmin: boolean } | null;
  address: string;
  /** The topics whose data it wants. Of the others it hears only the name. */
  dataTopics: string[];
}

interface Stream extends Client, Listener {
  write(text: string): void;
  end(): void;
}

/** The open streams of one instance. */
export interface Streams {
  /** Throws if the client may not have another. Otherwise calls `open`, and writes to its result. */
  add(client: Client, open: () => Writable): void;
}

function isFor({ user }: Client, to: ChangeDetails['to']): boolean {
  if (to === undefined) return true;
  return user !== null && (to === 'admins' ? user.isAdmin : to.includes(user.id));
}

export function createStreams(
  { db, live: hub }: Pick<Context, 'db' | 'live'>,
  limits = STREAM_LIMITS,
): Streams {
  const streams = new Set<Stream>();
  const counts = new Map<string, number>();
  const announcer = createAnnouncer(async () => db.execute(sql`select 1`));
  const unsent = new Map<Stream, string>();
  let batch: NodeJS.Timeout | undefined;

  function sendData(): void {
    batch = unsent.size > 0 ? setTimeout(sendData, DATA_BATCH_MS) : undefined;
    for (const [stream, text] of unsent) stream.write(text);
    unsent.clear();
  }

  function onChange(topic: string, { to, data }: ChangeDetails): void {
    if (topic.startsWith(SERVER_TOPIC) && topic !== SESSION_ENDED) return;
    const message =
      data !== undefined && `event: data\ndata: ${JSON.stringify({ topic, data })}\n\n`;
    const isPersonal = to !== undefined && (to === 'admins' || to.length <= FEW_PEOPLE);
    for (const stream of streams) {
      if (!isFor(stream, to)) continue;
      if (topic === SESSION_ENDED) stream.end();
      else if (message && stream.user && stream.dataTopics.includes(topic)) {
        unsent.set(stream, (unsent.get(stream) ?? '') + message);
      } else if (isPersonal) announcer.queueFirst(stream, topic);
      else announcer.queue(stream, topic);
    }
    if (!batch) sendData();
  }

  hub.subscribe({
    onChange,
    // A closed stream makes the tab poll until it can connect again.
    onInterruption() {
      for (const stream of streams) stream.end();
    },
  });

  /** Counts the client in, and returns the function that counts it out. */
  function admit({ user, address }: Client): () => void {
    if (!hub.isConnected() || streams.size >= limits.instance) {
      throw new Failure(503, 'live_unavailable', 'Live updates are paused. Try again shortly.');
    }
    const counter = user ? `user ${user.id}` : `address ${address}`;
    const [limit, who] = user ? [limits.user, 'account'] : [limits.address, 'address'];
    const count = counts.get(counter) ?? 0;
    if (count >= limit) {
      throw new Failure(429, 'too_many_streams', `One ${who} can hold ${limit} live streams.`);
    }
    counts.set(counter, count + 1);
    return () => {
      const left = (counts.get(counter) ?? 1) - 1;
      if (left > 0) counts.set(counter, left);
      else counts.delete(counter);
    };
  }

  return {
    add(client, open) {
      const release = admit(client);
      const output = open();
      const stream: Stream = {
        ...client,
        tell: (topics) => stream.write(topics.map((topic) => `data: ${topic}\n\n`).join('')),
        write(text) {
          if (output.writableLength > MAX_UNREAD_BYTES) output.destroy();
          else output.write(text);
        },
        end() {
          if (!streams.delete(stream)) return;
          release();
          announcer.forget(stream);
          unsent.delete(stream);
          clearInterval(heartbeat);
          output.end();
        },
      };
      const heartbeat = setInterval(() => stream.write(':\n\n'), HEARTBEAT_MS);
      streams.add(stream);
      output.on('close', stream.end);
      if (output.destroyed) stream.end();
    },
  };
}
