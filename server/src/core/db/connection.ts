import type { PgDatabase, PgQueryResultHKT } from 'drizzle-orm/pg-core';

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
  /** Runs `work` while no other instance does, for changes to the schema. */
  exclusively(work: () => Promise<void>): Promise<void>;
  close(): Promise<void>;
}
