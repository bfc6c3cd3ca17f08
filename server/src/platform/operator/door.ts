import { readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyInstance } from 'fastify';
import { conflict, forbidden } from '../../core/http/failure';
import { ownAddress } from '../../core/http/origins';
import { OperatorError } from '../../core/OperatorError';
import type { Settings } from '../../core/settings/settings';
import { newToken, tokensMatch } from '../../core/signing/tokens';
import { absentApps } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Task } from '../plugin/operator';

const PATH = '/operator/tasks';

function keyFile({ dataDir }: Settings): string {
  return join(dataDir, 'operator.json');
}

/**
 * While a server holds the embedded database, commands ask it to do their work. They prove who
 * they are with a token from a file that only its owner can read. Resolves with its remover.
 */
export async function openOperatorDoor(
  app: FastifyInstance,
  context: Context,
): Promise<() => Promise<void>> {
  const { settings } = context;
  if (settings.databaseUrl) return async () => {};

  const token = newToken();
  app.post<{ Body: Task }>(PATH, async ({ headers, body }) => {
    if (!tokensMatch(headers.authorization ?? '', `Bearer ${token}`)) {
      throw forbidden('This needs the token in the data folder.');
    }
    const result = await performTask(context, body).catch((error: Error) => {
      throw conflict('task_failed', error.message);
    });
    return { result };
  });

  const remove = (): Promise<void> => rm(keyFile(settings), { force: true });
  await remove();
  const key = JSON.stringify({ url: ownAddress(settings) + PATH, token });
  await writeFile(keyFile(settings), key, { mode: 0o600 });
  return remove;
}

export async function askRunningServer(settings: Settings, task: Task): Promise<string> {
  let response: Response;
  try {
    const { url, token } = JSON.parse(await readFile(keyFile(settings), 'utf8'));
    response = await fetch(url, {
      method: 'POST',
      headers: { authorization: `Bearer ${token}`, 'content-type': 'application/json' },
      body: JSON.stringify(task),
    });
  } catch {
    throw new OperatorError(
      `Another Guildhall is using ${settings.dataDir} and does not answer. Run this command ` +
        'as the user that it runs as, and once it has started.',
    );
  }
  const { result, error } = await response.json();
  if (!response.ok) throw new OperatorError(error);
  return result;
}

export async function performTask(context: Context, { name, argument }: Task): Promise<string> {
  const owner = context.features.find((feature) => feature.operatorTasks?.[name]);
  const perform = owner?.operatorTasks?.[name];
  if (!perform) throw new OperatorError(`The server cannot do "${name}". Restart it first.`);
  if (owner.name && (await absentApps(context)).includes(owner.name)) {
    throw new OperatorError(
      `${owner.name} is turned off. Turn it on in the club's settings first.`,
    );
  }
  return perform(context, argument);
}
