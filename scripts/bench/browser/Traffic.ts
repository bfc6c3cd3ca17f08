import { EventEmitter, once } from 'node:events';
import { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

export function isCode(url: string): boolean {
  return /\.(js|css)$/.test(url);
}

/** What reaches the server. Seen from there, no cache or service worker can hide a download. */
export class Traffic {
  #seen: string[] = [];
  #mayPass: (url: string) => boolean = () => true;
  readonly #gate = new EventEmitter().setMaxListeners(0);

  watch(app: FastifyInstance): void {
    app.addHook('onRequest', async ({ url, socket }) => {
      // The calls that the server answers into a page cross no network.
      if (!(socket instanceof Socket)) return;
      this.#seen.push(url);
      if (!this.#mayPass(url)) await once(this.#gate, 'open');
    });
  }

  /** The addresses asked for since the last call. */
  take(): string[] {
    return this.#seen.splice(0);
  }

  /** From now on, only these requests are answered before `answerHeld` is called. */
  answerOnly(mayPass: (url: string) => boolean): void {
    this.#mayPass = mayPass;
  }

  answerHeld(): void {
    this.#gate.emit('open');
  }

  answerAll(): void {
    this.answerOnly(() => true);
    this.answerHeld();
  }
}
