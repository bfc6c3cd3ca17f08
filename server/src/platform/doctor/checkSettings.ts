import type { Environment } from '../../core/settings/readEnvironment';
import type { Settings } from '../../core/settings/settings';
import { variables } from '../../core/settings/variables';
import { type Finding, ok, warning } from '../plugin/operator';

const OUR_PREFIXES = /^(DISCORD|CLUB|GUILDHALL|ADMIN_DISCORD|PUSH)_/;
const KNOWN_NAMES = [...Object.keys(variables.shape), 'GUILDHALL_URL'];

/** Settings that are valid, and probably not what was meant. */
export function checkSettings(environment: Environment, settings: Settings): Finding[] {
  const findings = [ok(`Settings are complete. The club's address is ${settings.publicUrl}.`)];
  const { protocol, hostname } = new URL(settings.publicUrl);

  for (const name of Object.keys(environment)) {
    if (OUR_PREFIXES.test(name) && !KNOWN_NAMES.includes(name)) {
      findings.push(
        warning(`${name} is not a setting.`, 'Check its spelling in docs/settings.md.'),
      );
    }
  }
  if (protocol === 'http:' && !['localhost', '127.0.0.1', '[::1]'].includes(hostname)) {
    findings.push(
      warning(
        'Without HTTPS, logins travel in the clear, and push and installing do not work.',
        'Put a reverse proxy with a certificate in front, and set PUBLIC_URL to its https address.',
      ),
    );
  }
  if (protocol === 'https:' && !settings.trustProxy) {
    findings.push(
      warning(
        'Behind a proxy, all visitors count as one address towards the rate limit.',
        'Set TRUST_PROXY=loopback, or to the address of the proxy.',
      ),
    );
  }
  return findings;
}
