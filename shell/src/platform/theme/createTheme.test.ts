import { expect, test, vi } from 'vitest';
import { isolateBrowser } from '../../samples/isolateBrowser';
import { createTheme } from './createTheme';

isolateBrowser();

test('the system setting follows the device, and a chosen theme does not', () => {
  const device = Object.assign(new EventTarget(), { matches: false });
  vi.stubGlobal('matchMedia', () => device);
  const theme = createTheme(undefined);
  expect(theme.get()).toEqual({ setting: 'system', resolved: 'light' });

  device.matches = true;
  device.dispatchEvent(new Event('change'));
  expect(theme.get().resolved).toBe('dark');

  theme.choose('light');
  device.dispatchEvent(new Event('change'));
  expect(theme.get().resolved).toBe('light');
  expect(document.documentElement.dataset.theme).toBe('light');
});

test("this browser's choice is remembered, but the account's wins", () => {
  createTheme(undefined).choose('dark');
  expect(createTheme(undefined).get().setting).toBe('dark');
  expect(createTheme('light').get().setting).toBe('light');
});
