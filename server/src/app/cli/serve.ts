import { parseSettings } from '../../core/settings/parseSettings';
import { readEnvironment } from '../../core/settings/readEnvironment';
import { runServer } from './runServer';

export async function serve(): Promise<void> {
  const environment = readEnvironment();
  await runServer({
    settingsFor: (port) =>
      parseSettings({ ...environment, ...(port && { PORT: `${port}` }) }, { needsDiscord: true }),
  });
}
