import { readEnvironment } from '../../core/settings/readEnvironment';
import { parseSettings } from '../../core/settings/settings';
import { runServer } from './runServer';

export async function serve(): Promise<void> {
  const environment = readEnvironment();
  await runServer({
    settingsFor: (port) =>
      parseSettings({ ...environment, ...(port && { PORT: `${port}` }) }, { needsDiscord: true }),
  });
}
