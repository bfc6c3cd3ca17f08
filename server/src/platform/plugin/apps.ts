import { type ApiOffer, offerWithout, owners } from '../../core/http/description';
import type { Context } from './context';
import type { Feature, NotificationTopic } from './feature';

/**
 * The one place that says which apps the club has. What members see asks here. What guards their
 * data, such as export and deletion, goes through all of `context.features`.
 */
export async function presentFeatures({ features }: Context): Promise<readonly Feature[]> {
  return features;
}

async function presentApps(context: Context): Promise<string[]> {
  return (await presentFeatures(context)).flatMap(({ name }) => name ?? []);
}

/** Apps that the API describes and the club does not have. Their calls and remotes are left out. */
export async function absentApps(context: Context): Promise<string[]> {
  const present = await presentApps(context);
  return owners.filter((owner) => !present.includes(owner));
}

/** The calls and capabilities of the platform and the apps that are there. */
export async function offeredApi(context: Context): Promise<ApiOffer> {
  const { description, capabilities } = offerWithout(await absentApps(context));
  const apps = (await presentApps(context)).map((name) => `app:${name}`);
  return { description, capabilities: [...capabilities, ...apps] };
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
    ...(feature.topics ?? []).flatMap(({ id, key }) => [`topic ${id}`, `the topic ${key}`]),
    ...(feature.clubSettings?.names ?? []).map((name) => `the setting ${name}`),
  ]);
  const repeated = claims.find((claim, index) => claims.indexOf(claim) !== index);
  if (repeated) throw new Error(`Two features claim ${repeated}.`);
}
