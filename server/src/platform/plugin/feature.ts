import type { FastifyInstance } from 'fastify';
import type { User } from '../accounts/user';
import type { Sender } from '../outbox/sender';
import type { Context } from './context';
import type { Handlers, Schemas } from './handlers';

/** What a link preview shows for a page. */
export interface PageDescription {
  title: string;
  description: string;
}

/** How a feature plugs into the server. A hook that takes `tx` runs inside its cause's transaction. */
export interface Feature {
  /** The /v1 operations that it serves, by `operationId`. */
  handlers?: Handlers;
  /** Routes outside the API description. They check their own access. */
  routes?(app: FastifyInstance, context: Context): void | Promise<void>;
  /** Jobs that every instance tries each minute, so each must be safe to repeat and to race. */
  dueWork?: Record<string, (context: Context) => Promise<void>>;
  /** Delivers outbox messages, by their kind. */
  senders?: Record<string, Sender>;
  /** Work that a command can ask of the club, whether or not its server is running. */
  operatorTasks?: Record<string, (context: Context, argument: string) => Promise<string>>;
  /** Its share of the signed-in user's description. */
  describeUser?(context: Context, user: User): Promise<Partial<Schemas['CurrentUser']>>;
  describePage?(context: Context, path: string): Promise<PageDescription | null>;
  /** A new account starts with no roles, so this runs for its first ones too. */
  onRolesChanged?(tx: Context, before: User, after: User): Promise<void>;
  onLogout?(tx: Context, userId: number, device: { pushEndpoint?: string }): Promise<void>;
  /** Everything that it stores about a user, under names of its own. */
  exportUser?(context: Context, user: User): Promise<Record<string, unknown>>;
  /** Runs before the user's row is deleted. */
  eraseUser?(tx: Context, user: User): Promise<void>;
}
