import { generateVAPIDKeys, getVapidHeaders } from 'web-push';
import { HOUR } from '../../../core/clock';
import type { Settings } from '../../../core/settings/settings';
import { loadSecret } from '../../../core/signing/signer';
import type { Context } from '../../plugin/context';

interface VapidDetails {
  subject: string;
  publicKey: string;
  privateKey: string;
}

/** Push services want an `https:` or `mailto:` contact, which a club on plain HTTP cannot derive. */
const NO_CONTACT = 'mailto:unset@guildhall.example';

/** A token is valid for twelve hours, and Apple asks for a new one at most once an hour. */
const TOKEN_USED_MS = 6 * HOUR;

const tokens = new Map<string, { authorization: string; signedAt: number }>();

export function pushContact({ pushContact, publicUrl }: Settings): string | null {
  return pushContact ?? (publicUrl.startsWith('https:') ? publicUrl : null);
}

/** The club's lasting key pair. Every subscription is tied to its public half. */
export async function loadVapid(context: Context): Promise<VapidDetails> {
  const keys = await loadSecret(context, 'vapid-keys', () => JSON.stringify(generateVAPIDKeys()));
  return { ...JSON.parse(keys), subject: pushContact(context.settings) ?? NO_CONTACT };
}

/** The `Authorization` header for the push service of this endpoint. */
export async function authorizePush(context: Context, endpoint: string): Promise<string> {
  const { subject, publicKey, privateKey } = await loadVapid(context);
  const now = context.clock.now().getTime();
  for (const [key, { signedAt }] of tokens) if (now - signedAt >= TOKEN_USED_MS) tokens.delete(key);

  const { origin } = new URL(endpoint);
  const key = `${origin} ${subject} ${publicKey}`;
  const token = tokens.get(key) ?? {
    authorization: getVapidHeaders(origin, subject, publicKey, privateKey, 'aes128gcm')
      .Authorization,
    signedAt: now,
  };
  tokens.set(key, token);
  return token.authorization;
}
