import { truncate } from '@guildhall/rules/common/text';
import type { Context } from '../../../platform/plugin/context';
import type { PageDescription } from '../../../platform/plugin/feature';
import { findEvent } from './findEvent';
import { whenAndWhere } from './timing';

const DESCRIPTION_LIMIT = 160;

export async function describeEventPage(
  context: Context,
  path: string,
): Promise<PageDescription | null> {
  const id = /^\/zephyr\/events\/(\d{1,9})\/?$/.exec(path)?.[1];
  const event = id && (await findEvent(context, Number(id)));
  if (!event) return null;
  const summary = `${whenAndWhere(event)}. ${event.description}`.replace(/\s+/g, ' ');
  return { title: event.title, description: truncate(summary, DESCRIPTION_LIMIT) };
}
