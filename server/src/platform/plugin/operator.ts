import { Option } from 'commander';
import { OperatorError } from '../../core/OperatorError';
import type { Settings } from '../../core/settings/settings';

/** What a feature's commands get, to reach the club on this machine. */
export interface Operator {
  /** The real club, unless the demo is asked for or is all there is. */
  chosenClub(options?: { demo?: boolean }): Settings;
  /** Does the task on the database, or has the server that holds it do so. Never migrates. */
  runTask(settings: Settings, task: Task): Promise<string>;
}

/** Names one of the features' `operatorTasks`. */
export interface Task {
  name: string;
  argument: string;
}

export const demoOption = new Option('--demo', 'act on the demo club');

export class NoClubYet extends OperatorError {
  constructor({ databaseUrl, dataDir }: Settings) {
    const place = databaseUrl ? 'the database in DATABASE_URL' : dataDir;
    super(`There is no club in ${place} yet. "guildhall serve" makes one when it first starts.`);
  }
}

/** A line of `guildhall doctor`. */
export interface Finding {
  /** A `problem` stops the club from working; with a `warning`, part of it may surprise. */
  level: 'ok' | 'warning' | 'problem';
  message: string;
  /** What to do about it. */
  mend?: string;
}

export function ok(message: string): Finding {
  return { level: 'ok', message };
}

export function warning(message: string, mend: string): Finding {
  return { level: 'warning', message, mend };
}

export function problem(message: string, mend: string): Finding {
  return { level: 'problem', message, mend };
}
