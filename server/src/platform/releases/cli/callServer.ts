import { OperatorError } from '../../../core/OperatorError';
import { readEnvironment } from '../../../core/settings/readEnvironment';
import type { Answer, OperationId } from '../../plugin/handlers';

const TIMEOUT_MS = 120_000;

/** The running server's address. Without a setting, the one on this machine. */
export function serverUrl(): string {
  const { GUILDHALL_URL, PORT = '3000' } = readEnvironment();
  const url = GUILDHALL_URL ?? `http://localhost:${PORT}`;
  if (!/^https?:\/\//.test(url) || !URL.canParse(url)) {
    throw new OperatorError('GUILDHALL_URL must be an address such as https://club.example.org.');
  }
  return new URL(url).origin;
}

/** One release call, with the token in GUILDHALL_TOKEN. A refusal becomes the command's error. */
export async function callServer<Id extends OperationId>(
  method: 'GET' | 'POST',
  path: string,
  body?: object,
): Promise<Answer<Id>> {
  const { GUILDHALL_TOKEN: token } = readEnvironment();
  if (!token || !/^[\x20-\x7e]+$/.test(token)) {
    throw new OperatorError(
      'Set GUILDHALL_TOKEN to a release token. "guildhall remote token NAME" on the server makes one.',
    );
  }
  const origin = serverUrl();
  const response = await fetch(`${origin}/v1/releases${path}`, {
    method,
    headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
    body: JSON.stringify(body),
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => {
    throw new OperatorError(`No server answers at ${origin}. Is GUILDHALL_URL right?`);
  });

  const answer = await response.json().catch(() => null);
  if (response.ok && answer) return answer;
  throw new OperatorError(
    answer?.error ??
      `${origin} answered with status ${response.status}, and not as Guildhall does.`,
  );
}
