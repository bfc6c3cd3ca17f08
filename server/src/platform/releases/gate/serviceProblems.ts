import { and, eq } from 'drizzle-orm';
import { Failure } from '../../../core/http/failure';
import type { Context } from '../../plugin/context';
import { callService, readJson } from '../../services/callService';
import { findService } from '../../services/connections';
import { installationOf } from '../installation';
import { releases } from '../tables';
import { ApiDescription } from './apiDescription';
import { compareApis } from './compareApis';

async function askService(
  context: Context,
  name: string,
  needed: ApiDescription,
): Promise<string[]> {
  const service = await findService(context, name);
  if (!service) {
    const remedy = `The club's operator connects it with "guildhall remote service ${name} URL".`;
    return [`It calls the ${name} service, which this club lacks. ${remedy}`];
  }
  const { platform } = await installationOf(context);
  try {
    const document = readJson(service, await callService(service, '/openapi.json'));
    const offered = new ApiDescription(document, `/services/${name}`);
    return compareApis(needed, offered, platform.capabilities, name);
  } catch (error) {
    const reason = error instanceof Failure ? error.message : 'It is not OpenAPI.';
    return [`The description at the ${name} service's /openapi.json cannot be read. ${reason}`];
  }
}

/** The rest of the gate names a description that cannot be read. */
function readDescription(api: unknown): ApiDescription {
  try {
    return new ApiDescription(api);
  } catch {
    return new ApiDescription({});
  }
}

/**
 * What the services that a release calls cannot honour, as they run now. They come and go without
 * the server, so this bars a release from going live and never takes one down.
 */
export async function serviceProblems(
  context: Context,
  remote: string,
  version: string,
): Promise<string[]> {
  const [stored] = await context.db
    .select({ api: releases.api })
    .from(releases)
    .where(and(eq(releases.remote, remote), eq(releases.version, version)));
  const needed = readDescription(stored?.api);
  const names = new Set([...needed.operations.values()].flatMap(({ service }) => service ?? []));
  return (await Promise.all([...names].map((name) => askService(context, name, needed)))).flat();
}
