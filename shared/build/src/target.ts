import { fileURLToPath } from 'node:url';
import type { Configuration } from '@rspack/core';

/** One app's build. */
export interface Target {
  directory: string;
  development: boolean;
}

export type ConfigFactory<Result = Configuration> = (
  env: { RSPACK_SERVE?: boolean },
  argv: { mode?: string },
) => Result;

/** `rspack serve` and `--mode development` make development builds. */
export function forTarget<Result>(
  configUrl: string,
  configure: (target: Target) => Result,
): ConfigFactory<Result> {
  return (env, argv) =>
    configure({
      directory: fileURLToPath(new URL('.', configUrl)),
      development: Boolean(env.RSPACK_SERVE) || argv.mode === 'development',
    });
}
