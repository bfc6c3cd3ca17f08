import { prepared } from '../../core/db/queries';
import { type ApiOffer, offerWithout, owners } from '../../core/http/description';
import { notFound } from '../../core/http/failure';
import type { Context } from './context';
import type { ClubSettings, Feature, NotificationTopic } from './feature';
import { clubSettings } from './tables';

const storedSettings = prepared((db) =>
  db.select({ saved: clubSettings.saved }).from(clubSettings),
);

export async function readClubSettings({
  db,
  clubSettingsAsRead,
}: Pick<Context, 'db' | 'clubSettingsAsRead'>): Promise<ClubSettings> {
  if (clubSettingsAsRead) return clubSettingsAsRead;
  const [stored] = await storedSettings(db).execute();
  return stored?.saved ?? {};
}

/** For a request that changes no setting and has several parts that ask for them, such as a page. */
export async function withClubSettings(context: Context): Promise<Context> {
  return { ...context, clubSettingsAsRead: await readClubSettings(context) };
}

/** `app` is a feature, or only the name of a team's remote. */
export function isOn(
  { apps = {} }: ClubSettings,
  app: Pick<Feature, 'name' | 'startsAs'>,
): boolean {
  const { name, startsAs = 'on' } = app;
  if (!name || startsAs === 'always on') return true;
  return Object.hasOwn(apps, name) ? Boolean(apps[name]) : startsAs === 'on';
}

/**
 * The one place that says which apps the club has. What members see asks here. What guards their
 * data, such as export and deletion, goes through all of `context.features`.
 */
export async function presentFeatures(context: Context): Promise<readonly Feature[]> {
  const saved = await readClubSettings(context);
  return context.features.filter((feature) => isOn(saved, feature));
}

export async function dormantFeatures(context: Context): Promise<readonly Feature[]> {
  const saved = await readClubSettings(context);
  return context.features.filter((feature) => !isOn(saved, feature));
}

/** Apps and teams' remotes that are off, and apps that only the API's description knows. */
export function absentUnder({ features }: Context, saved: ClubSettings): string[] {
  const listed = features.flatMap(({ name }) => name ?? []);
  const names = new Set([...owners, ...listed, ...Object.keys(saved.apps ?? {})]);
  return [...names].filter((name) => {
    const feature = features.find((each) => each.name === name);
    return (!feature && owners.includes(name)) || !isOn(saved, feature ?? { name });
  });
}

/** Their calls and remotes are left out. */
export async function absentApps(context: Context): Promise<string[]> {
  return absentUnder(context, await readClubSettings(context));
}

export async function requireApp(context: Context, name: string): Promise<void> {
  if ((await absentApps(context)).includes(name)) {
    throw notFound('app_off', `The club has turned ${name} off.`);
  }
}

/** The calls and capabilities of the platform and the apps that are there. */
export function offeredApi(context: Context, saved: ClubSettings): ApiOffer {
  const absent = absentUnder(context, saved);
  const { description, capabilities } = offerWithout(
    owners.filter((name) => absent.includes(name)),
  );
  const apps = context.features.flatMap(({ name }) =>
    name && !absent.includes(name) ? `app:${name}` : [],
  );
  return { description, capabilities: [...capabilities, ...apps] };
}

/** The keys of the topics whose app is off. */
export async function dormantTopics(context: Context): Promise<string[]> {
  return (await dormantFeatures(context)).flatMap(({ topics = [] }) =>
    topics.map(({ key }) => key),
  );
}

export async function offeredTopics(context: Context): Promise<NotificationTopic[]> {
  const topics = (await presentFeatures(context)).flatMap((feature) => feature.topics ?? []);
  return topics.sort((one, other) => one.id - other.id);
}

/** For showing what was sent, which may outlive its app. */
export function findTopic({ features }: Context, key: string): NotificationTopic | undefined {
  return features.flatMap((feature) => feature.topics ?? []).find((topic) => topic.key === key);
}

/** Refuses a list of features in which one would silently take another's place. */
export function assertDistinct(features: readonly Feature[]): void {
  const claims = features.flatMap((feature) => [
    ...(feature.name ? [`the name ${feature.name}`] : []),
    ...Object.keys(feature.handlers ?? {}).map((id) => `the call ${id}`),
    ...Object.keys(feature.senders ?? {}).map((kind) => `the message kind ${kind}`),
    ...Object.keys(feature.operatorTasks ?? {}).map((name) => `the task ${name}`),
    ...(feature.bot?.commands ?? []).map(({ name }) => `the command /${name}`),
    ...Object.keys(feature.bot?.actions ?? {}).map((name) => `the button ${name}`),
    ...(feature.topics ?? []).flatMap(({ id, key }) => [`topic ${id}`, `the topic ${key}`]),
    ...(feature.clubSettings?.names ?? []).map((name) => `the setting ${name}`),
  ]);
  const repeated = claims.find((claim, index) => claims.indexOf(claim) !== index);
  if (repeated) throw new Error(`Two features claim ${repeated}.`);
}
