import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { mergeRsbuildConfig } from '@rsbuild/core';
import { pluginReact } from '@rsbuild/plugin-react';
import type { StorybookConfig } from 'storybook-react-rsbuild';

const ROOT = join(import.meta.dirname, '../../..');

/** The icons' page shows what the product uses, and so needs no list of its own. */
function lucideImports(): string[] {
  const remotes = readdirSync(join(ROOT, 'remotes')).map((name) => `remotes/${name}`);
  const sources = ['shared/ui', 'shell', ...remotes]
    .map((folder) => join(ROOT, folder, 'src'))
    .filter(existsSync)
    .flatMap((src) =>
      readdirSync(src, { recursive: true, encoding: 'utf8' })
        .filter((file) => /(?<!\.stories|\.test)\.tsx?$/.test(file))
        .map((file) => readFileSync(join(src, file), 'utf8')),
    );
  const imports = sources.join('').matchAll(/import \{([^}]+)\} from 'lucide-react'/g);
  return [...new Set([...imports].flatMap(([, names]) => names?.match(/\w+/g) ?? []))];
}

const config: StorybookConfig = {
  framework: 'storybook-react-rsbuild',
  stories: [
    '../src/foundations/*.mdx',
    '../src/**/*.stories.tsx',
    '../../../shell/src/**/*.stories.tsx',
    '../../../remotes/*/src/**/*.stories.tsx',
  ],
  addons: ['@storybook/addon-docs', '@storybook/addon-a11y'],
  staticDirs: [
    { from: '../src/brand/icon.svg', to: '/favicon.svg' },
    { from: '../design-tokens', to: '/design-tokens' },
  ],
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
  features: { backgrounds: false, sidebarOnboardingChecklist: false },
  rsbuildFinal: (base) =>
    mergeRsbuildConfig(base, {
      plugins: [pluginReact()],
      source: { define: { LUCIDE_IMPORTS: JSON.stringify(lucideImports()) } },
    }),
};

export default config;
