import type { User } from '../../platform/accounts/user';
import type { Context } from '../../platform/plugin/context';
import type { SampleRole } from './standIn/accounts';

/** What a feature gets to fill the demo with. It all happens in one transaction. */
export interface DemoClub {
  context: Context;
  /** The accounts that the consent page offers. */
  samples: Record<SampleRole, User>;
  /** Ten more members, of whom the first is a captain. */
  regulars: User[];
  /** The same club with its clock stopped at another moment, for making history by the real rules. */
  at(instant: Date): Context;
}
