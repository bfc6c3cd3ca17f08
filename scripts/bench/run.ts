import { spawnSync } from 'node:child_process';
import { availableParallelism, cpus } from 'node:os';
import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { onPostgres } from '../../server/src/testing/testDatabase';
import { build } from '../setup/build.js';
import { BROWSER_MEASURES, benchBrowser } from './browser/benchBrowser';
import { benchPanning } from './browser/benchPanning';
import { benchSeats } from './browser/benchSeats';
import { DEEP_LINKS, PARTNER } from './browser/deepLinks';
import { type Figure, printSummary } from './figures';
import type { Plan } from './plan';
import { benchBackup } from './server/benchBackup';
import { benchLive } from './server/benchLive';
import { benchPixels } from './server/benchPixels';
import { benchServer } from './server/benchServer';
import { benchTooling } from './tooling/benchTooling';

const BENCHMARKS: Record<string, (plan: Plan) => Promise<Figure[]> | Promise<void>> = {
  browser: benchBrowser,
  seats: benchSeats,
  postgres: () => benchServer('PostgreSQL'),
  embedded: () => benchServer('embedded'),
  'live-postgres': () => benchLive('PostgreSQL'),
  'live-embedded': () => benchLive('embedded'),
  backup: benchBackup,
  async place(plan) {
    await benchPixels(['PostgreSQL', 'embedded']);
    await benchPanning(plan);
  },
  tooling: benchTooling,
};

const ON_POSTGRES = ['postgres', 'live-postgres', 'backup', 'place'];

function parseRuns(text: string): number {
  if (!/^[1-9]\d*$/.test(text)) throw new InvalidArgumentError('Give a whole number above 0.');
  return Number(text);
}

const program = new Command('npm run bench --')
  .addArgument(
    new Argument('[benchmarks...]', 'all, when none is named').choices(Object.keys(BENCHMARKS)),
  )
  .option('--runs <count>', 'how often each browser timing is taken', parseRuns, 7)
  .addOption(
    new Option('--only <measures...>', 'browser measures').choices(Object.keys(BROWSER_MEASURES)),
  )
  .addOption(
    new Option('--routes <paths...>', 'pages to load or move to').choices(
      [...DEEP_LINKS, PARTNER].map(({ path }) => path),
    ),
  )
  .parse();
const names = program.args.length > 0 ? program.args : Object.keys(BENCHMARKS);

if (names.some((name) => ON_POSTGRES.includes(name)) && !onPostgres) {
  const thisCommand = [process.execPath, ...process.execArgv, ...process.argv.slice(1)];
  const { status } = spawnSync('bash', ['scripts/with-postgres.sh', ...thisCommand], {
    stdio: 'inherit',
  });
  process.exit(status ?? 1);
}

build();
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
const figures: Figure[] = [];
for (const name of names) figures.push(...((await BENCHMARKS[name]?.(program.opts<Plan>())) ?? []));
printSummary(figures);
// The connection that holds the test databases' names would keep the process alive.
process.exit();
