import { generateVAPIDKeys } from 'web-push';
import type { Settings } from '../../../core/settings/settings';
import { loadSecret } from '../../../core/signing/signer';
import type { Context } from '../../plugin/context';

export interface VapidDetails {
  subject: string;
  publicKey: string;
  privateKey: string;
}

/** Push services want an `https:` or `mailto:` contact, which a club on plain HTTP cannot derive. */
const NO_CONTACT = 'mailto:unset@guildhall.example';

export function pushContact({ pushContact, publicUrl }: Settings): string | null {
  return pushContact ?? (publicUrl.startsWith('https:') ? publicUrl : null);
}

/** The club's lasting key pair. Every subscription is tied to its public half. */
export async function loadVapid(context: Context): Promise<VapidDetails> {
  const keys = await loadSecret(context, 'vapid-keys', () => JSON.stringify(generateVAPIDKeys()));
  return { ...JSON.parse(keys), subject: pushContact(context.settings) ?? NO_CONTACT };
}
