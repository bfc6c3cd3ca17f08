import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { chromium } from 'playwright';
import { lightBrowserOptions } from '../../e2e/support/browserOptions';
import { fail, ROOT, say } from '../setup/run.js';
import { buildStorybook, resolveCommit } from './buildStorybook';
import { markChanges } from './markChanges';
import { type Change, report } from './report';
import { Studio, VIEWS, type View } from './Studio';

const OUTPUT = join(ROOT, 'test-results/visual-diff');
const SETTLE_MS = 1500;

const command = new Command('npm run visual-diff --')
  .description('Shows every story that looks different between two commits.')
  .argument('<before>', 'a commit, branch or tag')
  .argument('[after]', 'another one (default: the files as they are now)')
  .option('--only <text>', 'only the stories whose title holds this, such as "Actions/"', '')
  .showHelpAfterError()
  .parse();
const [beforeName = '', afterName] = command.args;
const { only } = command.opts<{ only: string }>();

// A mistyped second name should not have to wait for the first one's build.
const beforeCommit = resolveCommit(beforeName);
const afterCommit = afterName ? resolveCommit(afterName) : null;
const beforeFolder = buildStorybook(beforeCommit);
const afterFolder = buildStorybook(afterCommit);

const browser = await chromium.launch(await lightBrowserOptions());
const before = await Studio.open(browser, beforeFolder);
const after = await Studio.open(browser, afterFolder);

const stories = [...new Map([...after.stories, ...before.stories])].filter(([, title]) =>
  title.toLowerCase().includes(only.toLowerCase()),
);
if (stories.length === 0) fail(`No story has "${only}" in its title.`);

/** A story that differs gets a second, slower look, since one side may only have been loading still. */
async function compare(id: string, view: View, waitMs = 0): Promise<Change['pictures'] | null> {
  const [old, now] = await Promise.all([
    before.shoot(id, view, waitMs),
    after.shoot(id, view, waitMs),
  ]);
  if (!old || !now) return { added: now, removed: old };
  const difference = await markChanges(old, now);
  if (!difference) return null;
  return waitMs === 0 ? compare(id, view, SETTLE_MS) : { before: old, after: now, difference };
}

const changes: Change[] = [];
for (const view of VIEWS) {
  say(`Comparing ${stories.length} stories in ${view.name}`);
  for (const [id, title] of stories) {
    const pictures = await compare(id, view);
    if (!pictures) continue;
    console.log(`${title} (${view.name})`);
    changes.push({ id: `${id}-${view.theme}`, title, view: view.name, pictures });
  }
}
await browser.close();

const heading = `${beforeName} → ${afterName ?? 'now'}`;
const changed = new Set(changes.map(({ title }) => title)).size;
const summary = `${changed} of ${stories.length} stories look different.`;
rmSync(OUTPUT, { recursive: true, force: true });
mkdirSync(OUTPUT, { recursive: true });
for (const [file, content] of report(heading, summary, changes))
  writeFileSync(join(OUTPUT, file), content);
say(`${summary} Open ${join(OUTPUT, 'index.html')}`);
