import type { ThemeSetting } from '@guildhall/sdk';
import { bodyOf } from '../api/bodyOf';
import type { ShellClient } from '../api/createClient';
import type { ThemeStore } from './createTheme';

let savesUnderWay = 0;

export async function loadSavedTheme(client: ShellClient, theme: ThemeStore): Promise<void> {
  if (savesUnderWay > 0) return;
  const before = theme.get().setting;
  const saved = bodyOf(await client.GET('/user/settings')).theme;
  // A choice made while the answer was on its way is the newer one.
  if (savesUnderWay === 0 && theme.get().setting === before) theme.choose(saved);
}

/** The call takes the accent colour too, so the saved one is read and sent back. */
export async function saveTheme(client: ShellClient, setting: () => ThemeSetting): Promise<void> {
  savesUnderWay += 1;
  try {
    const { accentColor } = bodyOf(await client.GET('/user/settings'));
    await client.POST('/user/preferences', { body: { theme: setting(), accentColor } });
  } finally {
    savesUnderWay -= 1;
  }
}
