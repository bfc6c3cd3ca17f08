// Prints the figures that docs/pokebot.md states. Run `npm run build` first.
import { measureBalance } from './measureBalance';

for (const size of [20, 200]) console.log(`${size} members`, measureBalance(size, 40));
