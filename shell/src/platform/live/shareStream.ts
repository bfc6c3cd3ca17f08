import { SECOND } from '../browser/timing';
import type { Change, StreamListener } from './followStream';

const BEAT = SECOND;
/** A window that has been silent for this long has crashed or is frozen. */
const GONE_AFTER = 3.5 * SECOND;
/** How long a new window waits to hear from the others. */
const ROLL_CALL = 100;

/** What each window tells the others, every second and whenever it changes. */
interface Presence {
  /** Sorts by age. The oldest window holds the stream. */
  id: string;
  dataTopics: string[];
  /** Names the stream that this window has open, and changes with each connection. */
  stream: string | null;
}

type Message = { presence: Presence } | { from: string; changes: Change[] } | { left: string };

interface Options {
  /** Windows with the same name share a stream. */
  name: string;
  dataTopics: string[];
  follow(dataTopics: string[], listener: StreamListener): () => void;
  /** Whatever changed before a stream opened may have been missed. */
  onConnection(isOpen: boolean): void;
  onChanges(changes: Change[]): void;
}

export interface SharedStream {
  setDataTopics(topics: string[]): void;
  leave(): void;
}

function newId(): string {
  return `${Date.now()} ${Math.random()}`;
}

/**
 * One stream for all of a browser's windows, since without HTTP/2 six would take every connection.
 * They agree over a `BroadcastChannel`: plain http has no Web Locks, and not every phone has shared workers.
 */
export function shareStream(options: Options): SharedStream {
  const channel = new BroadcastChannel(options.name);
  const own: Presence = { id: newId(), dataTopics: options.dataTopics, stream: null };
  const others = new Map<string, Presence & { heardAt: number }>();
  let holder = own;
  let heardStream: string | null = null;
  let held: { topics: string; stop(): void } | undefined;
  let mayHold = false;

  function post(message: Message): void {
    channel.postMessage(message);
  }

  function announce(change: Partial<Presence> = {}): void {
    Object.assign(own, change);
    post({ presence: own });
    settle();
  }

  /** Holds a stream with the data of these topics, or with null holds none. */
  function hold(dataTopics: string[] | null): void {
    if (held?.topics === dataTopics?.join()) return;
    held?.stop();
    own.stream = null;
    held = undefined;
    if (!dataTopics) return;
    const stop = options.follow(dataTopics, {
      onOpen: () => announce({ stream: newId() }),
      onClose: () => announce({ stream: null }),
      onChanges(changes) {
        post({ from: own.id, changes });
        options.onChanges(changes);
      },
    });
    held = { topics: dataTopics.join(), stop };
  }

  function settle(): void {
    const windows = [own, ...others.values()];
    holder = windows.reduce((oldest, window) => (window.id < oldest.id ? window : oldest));
    const wanted = new Set(windows.flatMap((window) => window.dataTopics));
    hold(holder === own && mayHold ? [...wanted].sort() : null);
    if (holder.stream === heardStream) return;
    heardStream = holder.stream;
    options.onConnection(heardStream !== null);
  }

  channel.onmessage = ({ data: message }: MessageEvent<Message>) => {
    if ('changes' in message) {
      if (message.from === holder.id) options.onChanges(message.changes);
      return;
    }
    if ('left' in message) others.delete(message.left);
    else {
      const { presence } = message;
      if (!others.has(presence.id)) post({ presence: own });
      others.set(presence.id, { ...presence, heardAt: Date.now() });
    }
    settle();
  };

  const beat = setInterval(() => {
    for (const { id, heardAt } of others.values()) {
      if (Date.now() - heardAt > GONE_AFTER) others.delete(id);
    }
    announce();
  }, BEAT);
  const rollCall = setTimeout(() => {
    mayHold = true;
    settle();
  }, ROLL_CALL);
  announce();

  return {
    setDataTopics: (dataTopics) => announce({ dataTopics }),
    leave() {
      clearInterval(beat);
      clearTimeout(rollCall);
      hold(null);
      post({ left: own.id });
      channel.close();
    },
  };
}
