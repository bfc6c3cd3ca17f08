import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';
import { SECOND } from '../clock';
import { MEGABYTE } from '../disk';

/** The longest wait for a free connection, and for a frozen server's answer. */
export const DATABASE_WAIT_MS = 10 * SECOND;

/** With less free, the embedded database takes no writes. It covers the largest one, a release. */
export const DISK_RESERVE = 64 * MEGABYTE;

export type Database = PgDatabase<PgQueryResultHKT>;

export interface ChannelListener {
  onMessage(payload: string): void;
  /** Messages sent while disconnected are lost. */
  onConnectionChange(connected: boolean): void;
}

/** What the embedded database and PostgreSQL have in common. */
export interface Connection {
  db: Database;
  /** Resolves with the function that stops listening. */
  listen(channel: string, listener: ChannelListener): Promise<() => Promise<void>>;
  /** Runs `work` while no other instance does, for changes to the schema. Its `db` allows long queries. */
  exclusively(work: (db: Database) => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
