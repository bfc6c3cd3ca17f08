import { renderWithHost } from '@guildhall/sdk/testing';
import { expect, test } from 'vitest';
import { SampleShell } from '../../samples/SampleShell';
import { pokebot, zephyr } from '../../samples/sampleRemotes';
import { LoginPage } from '../login/LoginPage';
import { PrivacyPage } from '../privacy/PrivacyPage';
import { YourDataPage } from '../settings/YourDataPage';
import { HomePage } from './HomePage';

test.each([
  ['home', HomePage],
  ['login', LoginPage],
  ['privacy', PrivacyPage],
  ['data', YourDataPage],
])('the %s page speaks of the apps that the club has, and of no other', (_name, Page) => {
  const [both, withoutPokebot, withoutZephyr] = [[zephyr, pokebot], [zephyr], [pokebot]].map(
    (remotes) =>
      renderWithHost(
        <SampleShell remotes={remotes}>
          <Page />
        </SampleShell>,
      ).container.textContent,
  );
  const [ofPokebot, ofZephyr] = [/pok[eé]|guess|games/i, /zephyr|\bevent|reserv|token/i];
  expect(both).toMatch(ofPokebot);
  expect(both).toMatch(ofZephyr);
  expect(withoutPokebot).not.toMatch(ofPokebot);
  expect(withoutZephyr).not.toMatch(ofZephyr);
});
