import type { Theme, ThemeSetting } from '@guildhall/sdk';
import { createStore, type Store } from '@guildhall/sdk/contract';
import { bodyOf } from '../api/bodyOf';
import type { ShellClient } from '../api/createClient';
import { storedValue } from '../browser/storedValue';

export interface ThemeStore extends Store<Theme> {
  /** Applies a setting, and remembers it in this browser. */
  choose(setting: ThemeSetting): void;
}

/** `saved` is the signed-in user's setting, which wins over this browser's. */
export function createTheme(saved: ThemeSetting | undefined): ThemeStore {
  const stored = storedValue<ThemeSetting>('theme');
  const deviceIsDark = matchMedia('(prefers-color-scheme: dark)');
  const { get, subscribe, set } = createStore<Theme>({ setting: 'system', resolved: 'light' });

  function apply(setting: ThemeSetting): void {
    const deviceTheme = deviceIsDark.matches ? 'dark' : 'light';
    const resolved = setting === 'system' ? deviceTheme : setting;
    document.documentElement.dataset.theme = setting;
    set({ setting, resolved });
  }

  function choose(setting: ThemeSetting): void {
    stored.write(setting);
    apply(setting);
  }

  choose(saved ?? stored.read() ?? 'system');
  deviceIsDark.addEventListener('change', () => apply(get().setting));
  stored.onChangeElsewhere(() => apply(stored.read() ?? 'system'));
  return { get, subscribe, choose };
}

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
