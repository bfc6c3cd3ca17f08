import { eq } from 'drizzle-orm';
import { users } from '../../platform/accounts/tables';
import { isAdmin } from '../../platform/accounts/user';
import { findLogo } from '../../platform/club/logo';
import { hasBot } from '../../platform/discord/bot';
import { presentFeatures, readClubSettings } from '../../platform/plugin/apps';
import type { Context } from '../../platform/plugin/context';
import type { ClubSettings, SetupStep } from '../../platform/plugin/feature';
import type { Schemas } from '../../platform/plugin/handlers';

const SETTINGS = '/admin/settings';

/** What makes it this club's, and decides which of the apps' steps follow. */
async function firstSteps(context: Context, saved: ClubSettings): Promise<SetupStep[]> {
  const links = [saved.community_url, saved.games_url, saved.donation_url, saved.terms_url];
  return [
    {
      key: 'logo',
      title: 'Upload your logo',
      description: 'It also becomes the app icon, and the picture on shared links.',
      path: `${SETTINGS}#look`,
      is_done: Boolean(await findLogo(context)),
    },
    {
      key: 'color',
      title: 'Pick your colour',
      description: 'The light and the dark theme both follow it.',
      path: `${SETTINGS}#look`,
      is_done: Boolean(saved.brand_color),
    },
    {
      key: 'welcome',
      title: 'Write a welcome',
      description: 'The first words on the home page.',
      path: `${SETTINGS}#look`,
      is_done: Boolean(saved.welcome),
    },
    {
      key: 'apps',
      title: 'Choose your apps',
      description: 'Turn off what your club will not use. Skip this if all is as you want it.',
      path: `${SETTINGS}#apps`,
      is_done: saved.apps !== undefined,
    },
    {
      key: 'links',
      title: 'Add your links',
      description: 'Let visitors find your community chat from the footer.',
      path: `${SETTINGS}#footer`,
      is_done: links.some(Boolean),
    },
  ];
}

async function peopleSteps(context: Context): Promise<SetupStep[]> {
  const { db } = context;
  return [
    {
      key: 'board',
      title: 'Bring in the board',
      description: 'Give someone the board role in Discord, and have them log in once.',
      path: '/admin',
      is_done: (await db.$count(users, eq(users.isBoard, true))) > 0,
    },
    {
      key: 'admins',
      title: 'Add a second admin',
      description: 'So that the club never depends on one person.',
      path: '/admin/admins',
      is_done: (await db.$count(users, isAdmin(context))) > 1,
    },
    {
      key: 'discord',
      title: 'Set up the Discord bot',
      description: 'Members can then join and reserve without leaving Discord.',
      path: '/admin/discord',
      is_done: hasBot(context.settings),
    },
  ];
}

/** Nothing is ticked by hand: each step looks at the club as it is now. */
export async function describeSetup(context: Context): Promise<Schemas['Setup']> {
  const saved = await readClubSettings(context);
  const steps = [...(await firstSteps(context, saved)), ...(await peopleSteps(context))];
  for (const feature of await presentFeatures(context)) {
    steps.push(...((await feature.setupSteps?.(context, saved)) ?? []));
  }
  const skipped = saved.setup_skipped ?? [];
  return {
    steps: steps.map((step) => ({
      ...step,
      is_skipped: !step.is_done && skipped.includes(step.key),
    })),
  };
}
