import type { Context } from '../plugin/context';
import { archiveBundle } from './archiveBundle';
import { type Lineup, readLineup } from './lineup';

/** The lineup, for a caller outside any transaction. */
export async function currentLineup(context: Context): Promise<Lineup> {
  await archiveBundle(context);
  return readLineup(context);
}
