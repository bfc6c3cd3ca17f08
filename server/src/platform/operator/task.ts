import { OperatorError } from '../../core/OperatorError';
import type { Context } from '../plugin/context';

/** Names one of the features' `operatorTasks`. */
export interface Task {
  name: string;
  argument: string;
}

export async function performTask(context: Context, { name, argument }: Task): Promise<string> {
  const owner = context.features.find((feature) => feature.operatorTasks?.[name]);
  const perform = owner?.operatorTasks?.[name];
  if (!perform) throw new OperatorError(`The server cannot do "${name}". Restart it first.`);
  return perform(context, argument);
}
