import type { SlotName } from './parcel';

export type RouteAccess = 'visitor' | 'user' | 'moderator' | 'board' | 'admin';

export type GuardStep = 'partner' | 'season';

/**
 * A GET under `/v1`, written exactly as the page sends it. It may hold `{param}` for a parameter of
 * the route's path or query, `{today}`, `{monday}`, and offsets in days such as `{monday+2}`.
 */
export type PreloadedCall = string | { path: string; access?: RouteAccess; capability?: string };

export interface RouteManifest {
  /** Absolute, with `:param` segments: `/zephyr/events/:id`. */
  path: string;
  title: string;
  access: RouteAccess;
  /** The page's component, which is also its file's name. Without one, the shell shows Snorlax. */
  page?: string;
  guard?: GuardStep[];
  /** The route, and every menu entry that leads to it, exists only with this capability. */
  capability?: string;
  preload?: PreloadedCall[];
}

export interface MenuEntry {
  label: string;
  path: string;
  icon?: string;
}

export interface HomeCard {
  name: string;
  description: string;
  path: string;
  icon: string;
  /** `#rrggbb` */
  color: string;
  /** An image in the remote's `public` folder, or one of the kit's illustrations. */
  logo?: string;
}

/** A remote's `remote.json`: what the shell knows about it without running it. */
export interface RemoteManifest {
  name: string;
  basePath: string;
  /** The oldest contract it works with, as `major.minor`. */
  contract: string;
  /** Its place among the remotes, in the navigation bar and on the home page. */
  order?: number;
  routes: RouteManifest[];
  navigation?: { label: string; icon?: string; entries: MenuEntry[] };
  userMenu?: MenuEntry[];
  homeCard?: HomeCard;
  /** Where the guard sends a user who has a step to take. */
  guardPages?: Partial<Record<GuardStep, string>>;
  /** The exposed module that fills each slot: `./avatarPicker`. */
  slots?: Partial<Record<SlotName, string>>;
}
