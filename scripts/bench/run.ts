import { availableParallelism, cpus } from 'node:os';
import { build } from '../setup/build.js';
import { benchServer } from './server/benchServer';

const BENCHMARKS: Record<string, () => Promise<void>> = {
  postgres: () => benchServer(['PostgreSQL']),
  embedded: () => benchServer(['embedded']),
};

const asked = process.argv.slice(2);
const names = asked.length > 0 ? asked : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !(name in BENCHMARKS));
if (unknown) {
  console.error(
    `There is no benchmark "${unknown}". Choose from: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(1);
}

build(['data']);
console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of names) await BENCHMARKS[name]?.();
// The connection that holds the test databases' names would keep the process alive.
process.exit();
