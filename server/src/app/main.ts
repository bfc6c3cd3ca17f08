import { outageOf } from '../core/http/sendFailure';
import { OperatorError } from '../core/OperatorError';
import { program } from './cli/program';

try {
  await program.parseAsync();
} catch (error) {
  // A system error's message names its file and its cause; a stack would only bury that.
  const isPlain = error instanceof OperatorError || (error instanceof Error && 'syscall' in error);
  const outage = isPlain ? undefined : outageOf(error);
  console.error(outage?.message ?? (isPlain ? error.message : error));
  process.exit(1);
}
