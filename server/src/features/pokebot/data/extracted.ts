import { readFileSync } from 'node:fs';
import { packagePath } from '../../../core/packagePath';

/** Reads a table from scripts/extract-pokebot-data.ts on first use, and keeps it as `arrange` leaves it. */
export function extracted<Table, Arranged>(
  name: string,
  arrange: (table: Table) => Arranged,
): () => Arranged {
  let arranged: Arranged | undefined;
  return () => {
    arranged ??= arrange(
      JSON.parse(readFileSync(packagePath(`server/dist/data/${name}.json`), 'utf8')),
    );
    return arranged;
  };
}
