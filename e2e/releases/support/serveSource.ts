import { startDevServer } from '../../../scripts/dev/startDevServer';

// `npm run dev -w remotes/NAME`, but in front of a test's club: starting the demo takes far longer.
const [remote = '', clubUrl = ''] = process.argv.slice(2);
process.send?.(await startDevServer([remote], { url: clubUrl, isOpen: Promise.resolve() }));
