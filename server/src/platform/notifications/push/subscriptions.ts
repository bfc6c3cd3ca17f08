import { ECDH } from 'node:crypto';
import { badRequest } from '../../../core/http/failure';
import type { Context } from '../../plugin/context';
import type { Schemas } from '../../plugin/handlers';

const PUBLIC_KEY_BYTES = 65;
const AUTH_SECRET_BYTES = 16;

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

function isPublicKey(text: string): boolean {
  const key = Buffer.from(text, 'base64url');
  try {
    // Throws for a point that is not on the curve.
    ECDH.convertKey(key, 'prime256v1');
    return key.length === PUBLIC_KEY_BYTES;
  } catch {
    return false;
  }
}

/** Refuses now what could never be pushed to later. */
export function checkSubscription(
  { settings }: Context,
  { endpoint, keys }: Schemas['PushSubscription'],
): void {
  if (!isKnownPushService(endpoint, settings.pushHosts)) {
    throw badRequest(
      'unknown_push_service',
      "This browser's push service is not one the club uses.",
    );
  }
  const hasAuthSecret = Buffer.from(keys.auth, 'base64url').length === AUTH_SECRET_BYTES;
  if (!hasAuthSecret || !isPublicKey(keys.p256dh)) {
    throw badRequest('invalid_push_keys', "The subscription's keys are not valid.");
  }
}
