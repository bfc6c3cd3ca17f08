import type { ThemeSetting } from './host';
import type { Registry } from './registry';

/** The id of the page's `<script type="application/json">`. */
export const BOOT_ELEMENT_ID = 'guildhall-boot';

/** What the server inlines in the page. User and club are as `GET /user` and `GET /club` give them. */
export interface BootData<ApiUser = unknown, ApiClub = unknown> {
  now: string;
  club: ApiClub;
  /** Null when signed out, and `unknown` when the session may still be refreshed. */
  user: ApiUser | null | 'unknown';
  /** The signed-in user's saved theme. */
  theme?: ThemeSetting;
  registry: Registry;
  /** What the page's first calls answer, by their paths under `/v1`. */
  answers: Record<string, unknown>;
}

/** `/config.json`, which the shell reads when the page has no boot data: on static hosting. */
export interface RuntimeConfig {
  /** Up to and including `/v1`. The default is `/v1`. */
  apiUrl?: string;
  /** The default is `/registry.json`. */
  registryUrl?: string;
  /** For a server whose users have no `is_admin`. */
  adminDiscordIds?: string[];
  /** For a server with only the core API: the shell then never asks for `GET /club`. */
  club?: { name: string; timeZone: string; links?: Record<string, string> };
}
