import { generateKeyPairSync } from 'node:crypto';
import { NEEDED_PERMISSIONS } from '../../../platform/discord/permissions';
import type { CommandBody, MessageBody, ModalBody, ScheduledEventBody } from './limits';

export const EVENTS_CHANNEL_ID = '900000000000000003';
export const BOT_ROLE_ID = '910000000000000009';

/** The key that signs interactions. It lasts as long as the process. */
export const SIGNING_KEYS = generateKeyPairSync('ed25519');

export const PUBLIC_KEY = SIGNING_KEYS.publicKey
  .export({ format: 'der', type: 'spki' })
  .subarray(-32)
  .toString('hex');

export interface PostedMessage extends MessageBody {
  id: string;
  channelId: string;
  postedAt: Date;
  edits: number;
  /** For a reply to an interaction: its token, and who alone sees it if it is private. */
  token?: string;
  onlyFor?: string;
}

export interface Channel {
  name: string;
  /** 0 is a text channel, 1 a direct conversation and 15 a forum. */
  type: number;
  /** The permissions that it denies to everyone. */
  denied: bigint;
  recipientId?: string;
}

/** What the bot can change in the stand-in's server, and what its owner has set. */
export interface Guild {
  channels: Map<string, Channel>;
  messages: PostedMessage[];
  scheduledEvents: (ScheduledEventBody & { id: string })[];
  commands: CommandBody[];
  /** The modal that each account has open. */
  modals: Map<string, ModalBody>;
  botPermissions: bigint;
  /** The application's Interactions Endpoint URL. */
  endpointUrl?: string;
  /** How often the bot was told to slow down. */
  rateLimitsHit: number;
  nextId(): string;
}

export function createGuild(): Guild {
  // Like Discord's, they rise with time, so none comes again after a restart.
  let lastId = BigInt(Date.now()) << 19n;
  return {
    channels: new Map([[EVENTS_CHANNEL_ID, { name: 'events', type: 0, denied: 0n }]]),
    messages: [],
    scheduledEvents: [],
    commands: [],
    modals: new Map(),
    botPermissions: NEEDED_PERMISSIONS,
    rateLimitsHit: 0,
    nextId: () => String(++lastId),
  };
}
