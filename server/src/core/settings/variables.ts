import { isIP } from 'node:net';
import { z } from 'zod';

const text = z.string({ error: 'is not set' });

const discordId = text.regex(/^\d{17,20}$/, {
  error: ({ input }) => `holds "${input}", which is not a Discord id (17 to 20 digits)`,
});

const list = text.transform((value) => value.split(/[\s,;]+/).filter(Boolean));
const discordIds = list.pipe(z.array(discordId));

function wholeNumber(least: number, most: number): z.ZodType<number, string> {
  return text
    .refine((value) => /^\d+$/.test(value) && Number(value) >= least && Number(value) <= most, {
      error: ({ input }) => `is "${input}", and must be a whole number from ${least} to ${most}`,
    })
    .transform(Number);
}

// An address can hold a password, so the message never repeats it.
function address(start: RegExp, example: string): z.ZodString {
  return text.refine((value) => start.test(value) && URL.canParse(value), {
    error: `must be an address like ${example}`,
    abort: true,
  });
}

function webAddress(example: string): z.ZodType<string, string> {
  return address(/^https?:\/\//i, example).transform((value) => value.replace(/\/+$/, ''));
}

const timeZone = text.transform((name, check) => {
  try {
    return new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions().timeZone;
  } catch {
    check.addIssue(`is "${name}", which is not a time zone. Use a name like Europe/Amsterdam`);
    return z.NEVER;
  }
});

const publicUrl = address(/^https?:\/\//i, 'https://club.example.org')
  .refine((value) => new URL(value).pathname === '/', 'must have no path after the host name')
  .transform((value) => new URL(value).origin);

/** Left as it is, such a character would make a piece of the password the host's name. */
function hasUnencodedPassword(url: string): boolean {
  const withoutParameters = url.replace(/(\/[^/?#@:]*)\?\w+=.*/, '$1');
  return /\/\/[^/?#]*:.*[/?#].*@/.test(withoutParameters);
}

const databaseUrl = text
  .regex(/^postgres(ql)?:\/\//, 'must be an address like postgres://user:password@host/guildhall')
  .refine((value) => !hasUnencodedPassword(value), {
    error: 'has a /, ? or # in its password. Write them as %2F, %3F and %23',
  });

function isProxy(entry: string): boolean {
  const [ip = ''] = entry.split('/');
  return isIP(ip) !== 0 || ['loopback', 'linklocal', 'uniquelocal'].includes(entry);
}

const proxies = list.refine((entries) => entries.every(isProxy), {
  error: 'must list the addresses or ranges of your proxies, such as loopback or 10.0.0.0/8',
});

const PUSH_HOSTS = [
  'fcm.googleapis.com',
  'jmt17.google.com',
  'updates.push.services.mozilla.com',
  '*.notify.windows.com',
  '*.push.apple.com',
];

/** What a real club cannot start without. */
export const requiredVariables = z.object({
  DISCORD_CLIENT_ID: discordId,
  DISCORD_CLIENT_SECRET: text,
  DISCORD_GUILD_ID: discordId,
  DISCORD_BOT_TOKEN: text,
  ADMIN_DISCORD_IDS: discordIds,
});

export const variables = requiredVariables.partial().extend({
  HOST: text.default('127.0.0.1'),
  PORT: wholeNumber(0, 65535).default(3000),
  PUBLIC_URL: publicUrl.optional(),
  TRUST_PROXY: proxies.optional(),
  GUILDHALL_DATA_DIR: text.default('data'),
  GUILDHALL_TOKEN: text.optional(),
  DATABASE_URL: databaseUrl.optional(),
  DATABASE_POOL_SIZE: wholeNumber(2, 200).default(10),
  BACKUPS_KEPT: wholeNumber(0, 3650).default(14),
  CLUB_NAME: text.max(60, 'can be at most 60 characters long').default('Guildhall'),
  CLUB_TIME_ZONE: timeZone.optional(),
  DISCORD_ROLE_BOARD: discordIds.default([]),
  DISCORD_ROLE_MOD: discordIds.default([]),
  DISCORD_ROLE_CAPTAIN: discordIds.default([]),
  DISCORD_ROLE_MEMBER: discordIds.default([]),
  DISCORD_API_URL: webAddress('https://discord.com/api/v10').default('https://discord.com/api/v10'),
  DISCORD_AUTHORIZE_URL: webAddress('https://discord.com/oauth2/authorize').default(
    'https://discord.com/oauth2/authorize',
  ),
  DISCORD_WEBHOOK_URL: webAddress('https://discord.com/api/webhooks/ID/TOKEN').optional(),
  DISCORD_EVENTS_CHANNEL_ID: discordId.optional(),
  DISCORD_PUBLIC_KEY: text
    .regex(/^[\da-f]{64}$/i, "must be the application's Public Key, which is 64 hex digits")
    .toLowerCase()
    .optional(),
  PUSH_HOSTS: list.default(PUSH_HOSTS),
  PUSH_CONTACT: address(/^(mailto|https):/, 'mailto:board@club.example.org').optional(),
  MEDIA_BASE_URL: webAddress('https://raw.githubusercontent.com').default(
    'https://raw.githubusercontent.com',
  ),
  REQUESTS_PER_MINUTE: wholeNumber(1, 1_000_000_000).default(1200),
  LOG_LEVEL: z
    .enum(['debug', 'info', 'warn', 'error', 'silent'], {
      error: 'must be debug, info, warn, error or silent',
    })
    .optional(),
});
