import { SECOND } from '../../core/clock';
import { Failure } from '../../core/http/failure';
import type { Service } from './connections';

export const TIMEOUT_MS = 10 * SECOND;
const ANSWER_LIMIT_MB = 5;

export interface ServiceAnswer {
  status: number;
  headers: Headers;
  body: Buffer;
}

export function tooSlow(name: string): Failure {
  return new Failure(504, 'service_slow', `The ${name} service is too slow. Please try again.`);
}

export function failed(name: string, how: string): Failure {
  return new Failure(502, 'service_failed', `The ${name} service ${how}.`);
}

async function readBody(name: string, { body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  await body?.pipeTo(
    new WritableStream({
      write(chunk: Uint8Array) {
        size += chunk.length;
        if (size > ANSWER_LIMIT_MB * 1024 * 1024) {
          throw failed(name, `answered with more than the limit of ${ANSWER_LIMIT_MB} MB`);
        }
        chunks.push(chunk);
      },
    }),
  );
  return Buffer.concat(chunks);
}

/** One whole exchange, bounded in time and size. A redirect is never followed. */
export async function callService(
  { name, url }: Service,
  path: string,
  request: RequestInit = {},
): Promise<ServiceAnswer> {
  const signal = request.signal ?? AbortSignal.timeout(TIMEOUT_MS);
  try {
    const response = await fetch(url + path, { ...request, signal, redirect: 'manual' });
    const { status, headers } = response;
    const body = await readBody(name, response);
    if (status >= 300 && status < 400) throw failed(name, 'answered with a redirect');
    return { status, headers, body };
  } catch (error) {
    if (error instanceof Failure) throw error;
    if (signal.aborted) throw tooSlow(name);
    const message = `The ${name} service is not answering. Please try again.`;
    throw new Failure(502, 'service_down', message);
  }
}

/** For the club's own questions, to which only JSON with status 200 is an answer. */
export function readJson({ name }: Service, { status, body }: ServiceAnswer): unknown {
  if (status !== 200) throw failed(name, `answered with status ${status}`);
  try {
    return JSON.parse(new TextDecoder().decode(body));
  } catch {
    throw failed(name, 'did not answer with JSON');
  }
}
