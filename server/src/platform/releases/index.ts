import type { Feature } from '../plugin/feature';
import { checkLiveReleases } from './checkLiveReleases';
import { promoteRelease, rollBackRelease, unpinRemote } from './chooseRelease';
import { listReleases } from './listReleases';
import { createReleasePreview, endReleasePreview, startReleasePreview } from './previews';
import { issueReleaseToken } from './publisher';
import { publishRelease } from './publishRelease';
import { reportReleaseFailure } from './reportReleaseFailure';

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
    reportReleaseFailure,
  },
  routes(app, context) {
    app.addHook('onReady', async () => {
      for (const { problem, remedy } of await checkLiveReleases(context)) {
        context.log.warn(`${problem} ${remedy}`);
      }
    });
  },
  operatorTasks: { issueReleaseToken },
};
