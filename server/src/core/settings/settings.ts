export interface DiscordSettings {
  clientId: string;
  clientSecret: string;
  guildId: string;
  botToken: string;
  roles: Record<'board' | 'mod' | 'captain' | 'member', string[]>;
  apiUrl: string;
  /** Absolute, or a path of this site. */
  authorizeUrl: string;
  webhookUrl?: string;
}

/** docs/settings.md describes each, under its name in the environment. */
export interface Settings {
  host: string;
  port: number;
  /** An origin, with no trailing slash. */
  publicUrl: string;
  trustProxy: string[] | false;
  isDemo: boolean;
  dataDir: string;
  /** Downloaded Pokémon media, which the demo shares with the real club. */
  mediaDir: string;
  mediaBaseUrl: string;
  /** Holds the builds that came with this server: shell/dist and remotes/NAME/dist. */
  bundleDir: string;
  databaseUrl?: string;
  databasePoolSize: number;
  backupsKept: number;
  clubName: string;
  timeZone: string;
  adminDiscordIds: string[];
  discord: DiscordSettings;
  /** A release token that is good for every remote. */
  publishToken?: string;
  /** Host names; `*.` stands for any subdomain. */
  pushHosts: string[];
  /** Tells push services whom to contact: a `mailto:` or `https:` address. */
  pushContact?: string;
  requestsPerMinute: number;
  logLevel: string;
}
