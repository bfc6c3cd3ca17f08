import { z } from 'zod';

/*
 * A backup is gzipped JSON lines: the header; for each table its heading, then a line per row;
 * and the ending. Values are in PostgreSQL's text form, which both databases read and write.
 */

export const FORMAT = 'guildhall-backup';
export const FORMAT_VERSION = 1;

export const headerLine = z.object({
  format: z.literal(FORMAT),
  version: z.int(),
  createdAt: z.string(),
  /** The hash of each migration that had run. Their number is the level. */
  migrations: z.array(z.string()).min(1),
});

const heading = z.object({ table: z.string(), columns: z.array(z.string()) });
const ending = z.object({ sequences: z.record(z.string(), z.string()), rows: z.int() });

/** Any later line that is not a row. */
export const markerLine = z.union([heading, ending]);

export type Header = z.infer<typeof headerLine>;
export type Heading = z.infer<typeof heading>;
export type Ending = z.infer<typeof ending>;
