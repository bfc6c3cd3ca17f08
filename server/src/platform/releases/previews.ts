import type { FastifyRequest } from 'fastify';
import { DAY, fromNow } from '../../core/clock';
import { badRequest } from '../../core/http/failure';
import { audit } from '../audit/audit';
import { type Cookie, clearCookie, setCookie } from '../auth/cookies';
import type { Context } from '../plugin/context';
import type { Answer, Call } from '../plugin/handlers';
import type { StoredRelease } from './catalogue';
import { serviceProblems } from './gate/serviceProblems';
import { currentLineup, findRelease, gateProblems, type Lineup, passGate } from './lineup';
import { actorOf } from './publisher';

export const PREVIEW_EXIT_URL = '/v1/releases/preview/exit';

const PURPOSE = 'release preview';
const PREVIEW_COOKIE: Cookie = { name: 'guildhall_preview', path: '/', lifeMs: DAY };

/** A preview ends when its release goes live, so that a rollback reaches its testers too. */
function subjectOf({ remote, version, lastLiveAt }: StoredRelease): string {
  return [remote, version, ...(lastLiveAt ? [lastLiveAt.getTime()] : [])].join(' ');
}

export async function createReleasePreview(
  call: Call<'createReleasePreview'>,
): Promise<Answer<'createReleasePreview'>> {
  const { context, params, body } = call;
  const lineup = await currentLineup(context);
  const ofServices = await serviceProblems(context, params.remote, body.version);
  const chosen = findRelease(lineup, params.remote, body.version);
  passGate(lineup, chosen, ofServices);

  const expiresAt = fromNow(context, PREVIEW_COOKIE.lifeMs);
  const token = await context.signer.seal(PURPOSE, subjectOf(chosen), expiresAt);
  const summary = `Made a preview link for ${params.remote} ${body.version}.`;
  await audit(context, { actor: actorOf(call), action: 'release.preview', summary });
  return { path: `/v1/releases/preview?token=${token}`, expiresAt: expiresAt.toISOString() };
}

export async function startReleasePreview(call: Call<'startReleasePreview'>): Promise<string> {
  const { context, query } = call;
  const previewed = await releaseOfToken(context, await currentLineup(context), query.token);
  if (!previewed) {
    const message = 'This preview link has expired or is not valid. Ask for a new one.';
    throw badRequest('invalid_preview', message);
  }
  setCookie(call, PREVIEW_COOKIE, query.token);
  const { routes } = previewed.release.manifest;
  return routes.find((route) => !route.path.includes(':'))?.path ?? '/';
}

export async function endReleasePreview(call: Call<'endReleasePreview'>): Promise<string> {
  clearCookie(call, PREVIEW_COOKIE);
  return '/';
}

/** The release that this browser runs in place of the live one, if any. */
export function previewedRelease(
  context: Context,
  lineup: Lineup,
  request: FastifyRequest,
): Promise<StoredRelease | undefined> {
  return releaseOfToken(context, lineup, request.cookies[PREVIEW_COOKIE.name]);
}

async function releaseOfToken(
  { signer }: Context,
  lineup: Lineup,
  token: string | undefined,
): Promise<StoredRelease | undefined> {
  const sealed = await signer.unseal(PURPOSE, token);
  if (!sealed) return undefined;
  const found = lineup
    .flatMap((remote) => remote.releases)
    .find((each) => subjectOf(each) === sealed);
  return found && gateProblems(lineup, found).length === 0 ? found : undefined;
}
