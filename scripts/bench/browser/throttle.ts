import type { Page } from 'playwright';

const BYTES_PER_SECOND = 9_000_000 / 8;

/** A mid-range phone on 4G: 9 Mbit/s, a 100 ms round trip, and a quarter of this machine's speed. */
export async function throttle(page: Page): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Network.enable');
  await devtools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 100,
    downloadThroughput: BYTES_PER_SECOND,
    uploadThroughput: BYTES_PER_SECOND,
  });
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
}
