import { type Compilation, type RspackPluginFunction, rspack } from '@rspack/core';

/** A plugin that runs once every file has its final name and content. */
export function finishBuild(
  finish: (compilation: Compilation) => void | Promise<void>,
): RspackPluginFunction {
  const name = 'GuildhallFinishBuild';
  const stage = rspack.Compilation.PROCESS_ASSETS_STAGE_REPORT;
  return (compiler) => {
    compiler.hooks.thisCompilation.tap(name, (compilation) => {
      compilation.hooks.processAssets.tapPromise({ name, stage }, async () => finish(compilation));
    });
  };
}

export function emitText(compilation: Compilation, path: string, text: string): void {
  compilation.emitAsset(path, new rspack.sources.RawSource(text));
}

export function emitJson(compilation: Compilation, path: string, value: unknown): void {
  emitText(compilation, path, `${JSON.stringify(value, null, 2)}\n`);
}
