import { refuseAccess } from '@guildhall/rules/common/access';
import {
  type BootData,
  matchRoute,
  preloadedCalls,
  type RouteManifest,
} from '@guildhall/sdk/contract';
import type { FastifyReply } from 'fastify';
import { today } from '../../core/clock';
import { Failure } from '../../core/http/failure';
import { sendNoticePage } from '../../core/http/noticePage';
import { publicOrigin } from '../../core/http/origins';
import { identifyBrowser } from '../auth/cookies';
import { mayRefresh, signedInUser } from '../auth/sessions';
import { describeClub } from '../club/settings';
import { presentFeatures, withClubSettings } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { PageDescription } from '../plugin/feature';
import type { Exchange } from '../plugin/handlers';
import type { BundledShell } from '../releases/builds/readBundle';
import { installationOf } from '../releases/installation';
import { registryForBrowser, visibleTo } from '../releases/readRegistry';
import { describeCurrentUser } from '../users/describeCurrentUser';
import { clubTemplate } from './clubLook';
import { answerCalls, canBeInlined } from './firstCalls';
import { fillTemplate } from './html';
import { metaTags, ownSummary } from './metaTags';
import { callTag, codeTags } from './preloadTags';

interface Page {
  status: number;
  html: string;
}

const NOT_BUILT = new Failure(
  503,
  'not_built',
  'The front end is not built. Run "npm run build" and start again.',
);

export async function sendPage(exchange: Exchange): Promise<FastifyReply> {
  const { context, reply } = exchange;
  const { shell } = await installationOf(context);
  if (!shell) return sendNoticePage(reply, context.settings.clubName, NOT_BUILT);
  const { status, html } = await renderPage(exchange, shell);
  return reply
    .code(status)
    .header('cache-control', 'private, no-store')
    .type('text/html; charset=utf-8')
    .send(html);
}

/** The shell's HTML, with all that it needs to show this page without asking again. */
async function renderPage(exchange: Exchange, shell: BundledShell): Promise<Page> {
  const { request } = exchange;
  const context = await withClubSettings(exchange.context);
  const url = new URL(publicOrigin(context, request) + request.url.replace(/^[^/]*/, ''));
  // Set now, or the page's first parallel calls could each be given a different id.
  identifyBrowser(exchange);

  const [user, club, { remotes: allRemotes, unclaimed }, described] = await Promise.all([
    signedInUser(context, request),
    describeClub(context),
    registryForBrowser(context, request),
    describePage(context, url.pathname),
  ]);
  const isUnknown = !user && (await mayRefresh(context, request));
  const remotes = visibleTo(user, allRemotes);
  const { capabilities } = club;
  const routes = [...allRemotes.flatMap((each) => each.manifest.routes), ...shell.build.routes];
  const match = matchRoute(
    routes.filter((route) => isOffered(route, capabilities)),
    url.pathname,
  );
  const mayOpen = match && (isUnknown || !refuseAccess(match.route.access, user));
  // Until the session is refreshed, the answers would be those for a visitor.
  const visit = { roles: user, capabilities, today: today(context), query: url.searchParams };
  const calls = match && !isUnknown ? preloadedCalls(match, { ...visit, remotes }) : [];

  const [currentUser, answers] = await Promise.all([
    user && describeCurrentUser(context, user),
    answerCalls(request, calls.filter(canBeInlined)),
  ]);
  const boot: BootData = {
    now: context.clock.now().toISOString(),
    club,
    user: isUnknown ? 'unknown' : currentUser,
    theme: user?.theme,
    registry: { remotes, unclaimed },
    answers,
  };

  const title = described?.title ?? (match ? match.route.title : 'Page not found');
  const head = [
    ...metaTags({ description: ownSummary(context, club), ...described, title, url, club, shell }),
    ...(mayOpen ? codeTags(match.route, shell.build, remotes) : []),
    ...calls.filter((call) => !canBeInlined(call)).map(callTag),
  ];
  const html = fillTemplate(clubTemplate(shell.template, club), {
    title: `${title} · ${club.name}`,
    head,
    boot,
  });
  return { status: match ? 200 : 404, html };
}

function isOffered({ capability }: RouteManifest, capabilities: string[]): boolean {
  return !capability || capabilities.includes(capability);
}

async function describePage(context: Context, path: string): Promise<PageDescription | undefined> {
  const answers = await Promise.all(
    (await presentFeatures(context)).map((feature) => feature.describePage?.(context, path)),
  );
  return answers.find((answer) => answer) ?? undefined;
}
