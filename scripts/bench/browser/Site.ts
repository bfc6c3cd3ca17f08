import type { Browser, BrowserContext } from 'playwright';
import { sessionCookies } from '../../../e2e/support/sessionCookies';
import { seedDemo } from '../../../server/src/app/demo/seedDemo';
import { SAMPLE_ACCOUNTS, type SampleRole } from '../../../server/src/app/demo/standIn/accounts';
import { packagePath } from '../../../server/src/core/packagePath';
import { SERVER_TOKEN } from '../../../server/src/platform/releases/testing/Publisher';
import { launchClub, type TestClub } from '../../../server/src/testing/launchClub';
import type { Peer } from './peers/writePeer';
import { Traffic } from './Traffic';

const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

interface PhoneOptions {
  role?: SampleRole;
  /** Chromium does not throttle a worker's requests, so timings are taken without one. */
  serviceWorkers?: 'allow' | 'block';
}

/** The demo club on the real server, serving one build of the front end. */
export class Site {
  private constructor(
    private readonly browser: Browser,
    readonly club: TestClub,
    readonly traffic: Traffic,
  ) {}

  static async launch(browser: Browser, peer?: Peer): Promise<Site> {
    const traffic = new Traffic();
    const club = await launchClub({
      settings: { bundleDir: peer?.folder ?? packagePath(), publishToken: SERVER_TOKEN },
      extend(app) {
        traffic.watch(app);
        peer?.extend(app);
      },
    });
    // Tests reuse their databases, and the measured addresses name events by their ids.
    await club.context.db.execute('alter table events alter id restart');
    await seedDemo(club.context);
    return new Site(browser, club, traffic);
  }

  /** Lends a signed-in phone that has never been here. */
  async withPhone<Result>(
    use: (phone: BrowserContext) => Promise<Result>,
    { role = 'member', serviceWorkers = 'block' }: PhoneOptions = {},
  ): Promise<Result> {
    const client = await this.club.signIn(SAMPLE_ACCOUNTS[role]);
    const phone = await this.browser.newContext({
      ...PHONE,
      baseURL: this.club.url,
      reducedMotion: 'no-preference',
      serviceWorkers,
    });
    await phone.addCookies(await sessionCookies(client));
    this.traffic.take();
    try {
      return await use(phone);
    } finally {
      await phone.close();
      this.traffic.answerAll();
    }
  }
}
