import type { Feature } from '../plugin/feature';
import { ok, problem } from '../plugin/operator';
import { checkLiveReleases } from './checkLiveReleases';
import { promoteRelease, rollBackRelease, unpinRemote } from './chooseRelease';
import { remoteCommand } from './command';
import { listReleases } from './listReleases';
import { createReleasePreview, endReleasePreview, startReleasePreview } from './previews';
import { issueReleaseToken } from './publisher';
import { publishRelease } from './publishRelease';

export const releases: Feature = {
  handlers: {
    listReleases,
    publishRelease,
    promoteRelease,
    rollBackRelease,
    unpinRemote,
    createReleasePreview,
    startReleasePreview,
    endReleasePreview,
  },
  routes(app, context) {
    app.addHook('onReady', async () => {
      for (const fault of await checkLiveReleases(context)) {
        context.log.warn(`${fault.problem} ${fault.remedy}`);
      }
    });
  },
  operatorTasks: { issueReleaseToken },
  commands: (operator) => [remoteCommand(operator)],
  async examine(context) {
    const faults = await checkLiveReleases(context);
    if (faults.length === 0) return [ok('The live release of every remote fits this server.')];
    return faults.map((fault) => problem(fault.problem, fault.remedy));
  },
  auditAreas: [{ key: 'release', label: 'Releases', look: { icon: 'package', tone: 'info' } }],
};
