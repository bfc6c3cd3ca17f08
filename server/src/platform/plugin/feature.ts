import type { Command } from 'commander';
import type { SQL } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import type { User } from '../accounts/user';
import type { BotShare } from './bot';
import type { Context } from './context';
import type { Handlers, Schemas } from './handlers';
import type { Finding, Operator } from './operator';

/** How a feature plugs into the server. A hook that takes `tx` runs inside its cause's transaction. */
export interface Feature {
  /** Makes it an app, and is also the name of its folder, its description and its remote. */
  name?: string;
  /** Whether a club has the app before its admin has chosen: `on` if left out. */
  startsAs?: 'on' | 'off' | 'always on';

  /** The /v1 operations that it serves, by `operationId`. */
  handlers?: Handlers;
  /** Routes outside the API description. They check their own access. */
  routes?(app: FastifyInstance, context: Context): void | Promise<void>;
  describePage?(context: Context, path: string): Promise<PageDescription | null>;

  /** Jobs that every instance tries each minute, so each must be safe to repeat and to race. */
  dueWork?: Record<string, (context: Context) => Promise<void>>;
  /** Delivers outbox messages, by their kind. */
  senders?: Record<string, Sender>;

  /** Its commands and buttons in Discord. */
  bot?: BotShare;

  topics?: NotificationTopic[];
  /** The wording of each `area` whose `area.verb` actions it audits. */
  auditAreas?: Schemas['AuditArea'][];
  clubSettings?: SettingsShare;
  /** Its lines on a new admin's checklist. Their keys start with its name and a dot. */
  setupSteps?(context: Context, saved: ClubSettings): Promise<SetupStep[]>;

  /** What it adds to the `guildhall` command. */
  commands?(operator: Operator): Command[];
  /** Work that a command can ask of the club, whether or not its server is running. */
  operatorTasks?: Record<string, (context: Context, argument: string) => Promise<string>>;
  /** Its lines in `guildhall doctor`. It changes nothing. */
  examine?(context: Context): Promise<Finding[]>;
  /** Runs in the order of the list of features. */
  seedDemo?(demo: DemoClub): Promise<void>;

  /** Its share of the signed-in user's description. */
  describeUser?(context: Context, user: User): Promise<Partial<Schemas['CurrentUser']>>;
  /** Its share of these users' entries in the admin's directory, by user id. */
  describeUsers?(
    context: Context,
    ids: number[],
  ): Promise<Map<number, Partial<Schemas['AdminUser']>>>;
  /** A condition on `users`, true of those whom a search for `text` should find through it. */
  matchUsers?(context: Context, text: string): SQL;
  /** What members write about themselves in it, which moderators read and can reset. */
  profileTexts?: ProfileText[];
  /** Everything that it stores about a user, under names of its own. */
  exportUser?(context: Context, user: User): Promise<Record<string, unknown>>;
  /** Runs before the user's row is deleted. */
  eraseUser?(tx: Context, user: User): Promise<void>;

  /** The admin has turned this app on or off. While off, only its hooks for accounts run. */
  onSwitched?(tx: Context, isOn: boolean): Promise<void>;
  /** The admin's choice of apps has been saved. */
  onAppsChanged?(tx: Context): Promise<void>;
  /** A notification that is not for everyone has reached its inboxes. */
  onNotified?(tx: Context, notificationId: number): Promise<void>;
  /** A new account starts with no roles, so this runs for its first ones too. */
  onRolesChanged?(tx: Context, before: User, after: User): Promise<void>;
  /** Someone has arrived under this username, or has changed theirs to it. */
  onNewUsername?(tx: Context, username: string): Promise<void>;
  /** Runs outside any transaction, and the renewal waits for it. */
  onSessionRenewed?(context: Context, userId: number): Promise<void>;
  onLogout?(tx: Context, userId: number, device: { pushEndpoint?: string }): Promise<void>;
  /** The user is ending sessions from another device. Runs before their rows are deleted. */
  onSessionsEnded?(tx: Context, userId: number, ended: EndedSessions): Promise<void>;
  /** Runs once for each gathering, with those who came and the XP that it is worth. */
  onAttended?(tx: Context, userIds: number[], xp: number): Promise<void>;
}

export interface ProfileText {
  /** Its name among the `fields` of a reset. */
  field: string;
  label: string;
  read(context: Context, user: User): Promise<string | null>;
  reset(tx: Context, user: User): Promise<void>;
}

export interface EndedSessions {
  sessions: { id: number; platform: string | null }[];
  /** The push subscription of the browser that asks. */
  ownPushEndpoint?: string;
}

/** What a link preview shows for a page. */
export interface PageDescription {
  title: string;
  description: string;
  /** The id of a stored picture, shown in place of the club's own. */
  pictureId?: string | null;
}

export interface NotificationTopic {
  /** Its notification type in the API, so it never changes. */
  id: number;
  key: string;
  name: string;
  /** A function, where it depends on how the club is set up. */
  description: string | ((context: Context) => Promise<string>);
  look: Schemas['Look'];
}

/** As `PATCH /admin/settings` names them. One that is unset is null or missing. */
export type ClubSettings = Schemas['ClubSettingsChange'];

/** A feature's club settings. The platform stores and audits them. */
interface SettingsShare {
  names: (keyof ClubSettings)[];
  /** What holds for those that have never been set, where that is not nothing. */
  defaults?: ClubSettings;
  /** Throws the refusal of a change that its schema cannot rule out. */
  check?(changes: ClubSettings): void;
  /** Its share of `GET /club`, which visitors can read. */
  describe?(saved: ClubSettings): Partial<Schemas['Club']>;
  /** Its guard steps that the club has made optional. They then guard only its own pages. */
  optionalSteps?(saved: ClubSettings): string[];
}

export type SetupStep = Omit<Schemas['SetupStep'], 'is_skipped'>;

/** What a feature gets to fill the demo with. It all happens in one transaction. */
export interface DemoClub {
  context: Context;
  /** The accounts that the consent page offers. */
  samples: Record<'newcomer' | 'member' | 'captain' | 'moderator' | 'board' | 'admin', User>;
  /** Ten more members, of whom the first is a captain. */
  regulars: User[];
  /** The same club with its clock stopped at another moment, for making history by the real rules. */
  at(instant: Date): Context;
}

export type SendResult =
  | { outcome: 'sent' }
  | { outcome: 'retry'; error: string; afterMs?: number }
  | { outcome: 'failed'; error: string };

export interface Sending {
  /** As it was given to `enqueue`. */
  payload: unknown;
  /** Aborts at the time-out. */
  signal: AbortSignal;
  /** Counts from 1. */
  attempt: number;
  /** Whether a request to retry will be recorded as a failure. */
  isLastAttempt: boolean;
}

/** Runs outside any transaction, and may run twice for one message. A throw counts as a retry. */
export type Sender = (context: Context, sending: Sending) => Promise<SendResult>;
