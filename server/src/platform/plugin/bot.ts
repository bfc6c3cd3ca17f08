import type { Access } from '@guildhall/rules/common/access';
import type { Message, Modal } from '../../core/discord/messages';
import type { User } from '../accounts/user';
import type { Context } from './context';

/** What a feature adds to the club's Discord bot. */
export interface BotShare {
  commands?: BotCommand[];
  /** What a button, menu or modal does, by the start of its id: `NAME` or `NAME:ARGUMENT`. */
  actions?: Record<string, BotAction>;
}

export interface BotCall {
  /** Has the roles that Discord just named, and an account even if they have never logged in. */
  user: User;
  /** What follows the colon in the id, or what was picked from a menu. */
  argument: string;
  /** A command's options or a modal's fields. Anything may have been typed. */
  values: Record<string, string>;
}

/** Only the caller sees it. A modal cannot open late, so its message is then shown in its place. */
export type BotReply = Message & { modal?: Modal };

export interface BotAction {
  access: Access;
  /** It only reads, leaves or cancels. */
  whileSuspended?: boolean;
  /** A `Failure` that it throws is shown to the caller, and undoes its work. */
  run(tx: Context, call: BotCall): Promise<BotReply>;
}

interface BotOption {
  /** 3 is text, and 4 a whole number. */
  type: 3 | 4;
  name: string;
  description: string;
  required?: boolean;
  autocomplete?: boolean;
  min_value?: number;
  max_value?: number;
}

export interface Suggestion {
  name: string;
  value: string;
}

export interface BotCommand extends BotAction {
  name: string;
  description: string;
  options?: BotOption[];
  /** For the option with `autocomplete`, as it is being typed. */
  suggest?(context: Context, call: BotCall): Promise<Suggestion[]>;
}
