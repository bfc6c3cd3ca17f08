import { integer, pgTable, text } from 'drizzle-orm/pg-core';
import { bytes, instant } from '../../core/db/columns';

export const pictures = pgTable('pictures', {
  /** A hash of the content, so that an address never shows another picture. */
  id: text().primaryKey(),
  /** Always WebP. */
  content: bytes().notNull(),
  width: integer().notNull(),
  height: integer().notNull(),
  storedAt: instant().notNull(),
});

/** The column of a row that shows a picture. A picture that no such column names is deleted. */
export const pictureId = () => text().references(() => pictures.id);
