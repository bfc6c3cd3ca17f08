import { SECOND } from '../browser/timing';

/** The server writes every 25 s, so a longer silence means that the connection died unannounced. */
const LONGEST_SILENCE = 60 * SECOND;
const FIRST_RETRY = 2 * SECOND;
const LONGEST_RETRY = 30 * SECOND;

/** A topic that changed. Without `data`, its subscribers must ask what is new. */
export interface Change {
  topic: string;
  data?: unknown;
}

export interface StreamListener {
  onOpen(): void;
  onChanges(changes: Change[]): void;
  onClose(): void;
}

function parse(message: string): Change[] {
  const data = /^data: (.*)$/ms.exec(message)?.[1];
  if (!data) return [];
  return [message.startsWith('event: data') ? JSON.parse(data) : { topic: data }];
}

/**
 * Keeps an event stream open until the returned function is called. `EventSource` would neither
 * renew a session nor notice a dead connection, and would bring every tab back at the same moment.
 */
export function followStream(
  url: string,
  send: (request: Request) => Promise<Response>,
  listener: StreamListener,
): () => void {
  let attempt: AbortController;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let longestWait = FIRST_RETRY;
  let isStopped = false;

  function after(ms: number, action: () => void): void {
    clearTimeout(timer);
    timer = setTimeout(action, ms);
  }

  async function read(): Promise<void> {
    attempt = new AbortController();
    const giveUp = (): void => attempt.abort();
    after(LONGEST_SILENCE, giveUp);
    const { ok, body } = await send(new Request(url, { signal: attempt.signal }));
    if (!ok || !body || isStopped) return;
    listener.onOpen();
    longestWait = FIRST_RETRY;

    const reader = body.pipeThrough(new TextDecoderStream()).getReader();
    let rest = '';
    for (let part = await reader.read(); !part.done && !isStopped; part = await reader.read()) {
      after(LONGEST_SILENCE, giveUp);
      const messages = (rest + part.value).split('\n\n');
      rest = messages.pop() ?? '';
      listener.onChanges(messages.flatMap(parse));
    }
  }

  async function connect(): Promise<void> {
    // However it ends, the remedy is the same.
    await read().catch(() => {});
    attempt.abort();
    if (isStopped) return;
    listener.onClose();
    after(longestWait * (0.25 + 0.75 * Math.random()), connect);
    longestWait = Math.min(LONGEST_RETRY, 2 * longestWait);
  }

  connect();
  return () => {
    isStopped = true;
    clearTimeout(timer);
    attempt.abort();
  };
}
