import { sign } from 'node:crypto';
import { SECOND } from '../../../core/clock';
import { newToken } from '../../../core/signing/tokens';
import { type Account, APPLICATION, memberOf } from './accounts';
import { EVENTS_CHANNEL_ID, SIGNING_KEYS } from './guild';
import { type InteractionAnswer, interactionAnswer } from './limits';
import type { StandIn } from './standIn';

const DEADLINE_MS = 3 * SECOND;
const ONLY_TO_CALLER = 64;
const PLACEHOLDER = { content: 'The bot is thinking...', embeds: [], components: [] };

/** Something that a person does in Discord. */
export interface Deed {
  type: 2 | 3 | 4 | 5;
  data: object;
}

type Values = Record<string, string | number>;

function optionsOf(values: Values): { name: string; type: number; value: string | number }[] {
  return Object.entries(values).map(([name, value]) => ({
    name,
    type: typeof value === 'number' ? 4 : 3,
    value,
  }));
}

export function command(name: string, values: Values = {}): Deed {
  return { type: 2, data: { name, type: 1, options: optionsOf(values) } };
}

/** The first of `values` is the one being typed. */
export function typing(name: string, values: Values): Deed {
  const options = optionsOf(values).map((option, index) => ({ ...option, focused: index === 0 }));
  return { type: 4, data: { name, type: 1, options } };
}

export function press(customId: string, picked?: string): Deed {
  const kind =
    picked === undefined ? { component_type: 2 } : { component_type: 3, values: [picked] };
  return { type: 3, data: { custom_id: customId, ...kind } };
}

/** A list stands for what was picked from a menu. */
export function submit(customId: string, fields: Record<string, string | string[]>): Deed {
  const components = Object.entries(fields).map(([custom_id, value]) => ({
    type: 18,
    component: Array.isArray(value)
      ? { type: 3, custom_id, values: value }
      : { type: 4, custom_id, value },
  }));
  return { type: 5, data: { custom_id: customId, components } };
}

export function interactionOf({ guild }: StandIn, account: Account, deed: Deed) {
  return {
    ...deed,
    id: guild.nextId(),
    token: newToken(),
    version: 1,
    application_id: APPLICATION.clientId,
    guild_id: APPLICATION.guildId,
    channel_id: EVENTS_CHANNEL_ID,
    member: memberOf(account),
  };
}

export function signedHeaders(body: string, at: Date): Record<string, string> {
  const timestamp = String(Math.floor(at.getTime() / SECOND));
  const signature = sign(null, Buffer.from(timestamp + body), SIGNING_KEYS.privateKey);
  return {
    'content-type': 'application/json',
    'x-signature-ed25519': signature.toString('hex'),
    'x-signature-timestamp': timestamp,
  };
}

/** Sends it to the club and shows the answer. Rejects where Discord says that the interaction failed. */
export async function interact(
  standIn: StandIn,
  account: Account,
  deed: Deed,
): Promise<InteractionAnswer> {
  const { guild, clock } = standIn;
  if (!guild.endpointUrl) throw new Error('The application has no Interactions Endpoint URL.');
  const interaction = interactionOf(standIn, account, deed);
  const body = JSON.stringify(interaction);
  const response = await fetch(guild.endpointUrl, {
    method: 'POST',
    headers: signedHeaders(body, clock.now()),
    body,
    signal: AbortSignal.timeout(DEADLINE_MS),
  });
  if (!response.ok) throw new Error(`The club answered ${response.status}.`);
  const answer = interactionAnswer.parse(await response.json());
  if ((answer.type === 8) !== (deed.type === 4) || (answer.type === 9 && deed.type === 5)) {
    throw new Error(`An interaction of type ${deed.type} takes no answer of type ${answer.type}.`);
  }

  if (answer.type === 9) guild.modals.set(account.id, answer.data);
  if (answer.type === 4 || answer.type === 5) {
    guild.messages.push({
      ...(answer.type === 4 ? answer.data : PLACEHOLDER),
      id: guild.nextId(),
      channelId: EVENTS_CHANNEL_ID,
      postedAt: clock.now(),
      edits: 0,
      token: interaction.token,
      onlyFor: (answer.data.flags ?? 0) & ONLY_TO_CALLER ? account.id : undefined,
    });
  }
  return answer;
}
