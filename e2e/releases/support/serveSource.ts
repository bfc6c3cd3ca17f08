import { resolve } from 'node:path';
import { startDevServer } from '../../../shared/build/src/dev/startDevServer';

// `npm run dev -w remotes/NAME`, but in front of a test's club: starting the demo takes far longer.
const [remote = '', url = ''] = process.argv.slice(2);
const club = { url, isOpen: Promise.resolve(url) };
process.send?.(await startDevServer([resolve('remotes', remote)], club, 0));
