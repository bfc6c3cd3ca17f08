/**
 * The server posts to whatever endpoint it stores, so only listed services are stored. An entry
 * is a host, or `*.` and a domain, both over HTTPS; or a whole origin, for a local stand-in.
 */
export function isKnownPushService(endpoint: string, services: readonly string[]): boolean {
  if (!URL.canParse(endpoint)) return false;
  const url = new URL(endpoint);
  if (url.username || url.password) return false;

  return services.some((service) => {
    if (service.includes('://')) return url.origin === service;
    if (url.protocol !== 'https:') return false;
    return service.startsWith('*.') ? url.host.endsWith(service.slice(1)) : url.host === service;
  });
}
