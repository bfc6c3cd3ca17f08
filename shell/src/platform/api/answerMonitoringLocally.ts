const MONITORING_PATH = '/cdn-cgi/rum';

/** A CDN in front of the club may inject a script that reports on visitors. Its reports stay here. */
export function answerMonitoringLocally(): void {
  if (location.hostname === 'localhost') return;
  const realFetch = window.fetch;
  window.fetch = (input, init) => {
    const url = input instanceof Request ? input.url : String(input);
    return url.includes(MONITORING_PATH) ? Promise.resolve(new Response()) : realFetch(input, init);
  };
}
