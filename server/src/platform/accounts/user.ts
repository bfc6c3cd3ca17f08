import type { Context } from '../plugin/context';
import type { users } from './tables';

export type UserRow = typeof users.$inferSelect;

export interface User extends UserRow {
  isAdmin: boolean;
}

/** Admin rights follow the Discord id in the settings, and are never stored. */
export function toUser({ settings }: Context, row: UserRow): User {
  return { ...row, isAdmin: settings.adminDiscordIds.includes(row.discordId) };
}
