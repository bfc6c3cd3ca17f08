import type { Access } from '@guildhall/rules/common/access';

export type RouteAccess = 'visitor' | 'user' | 'moderator' | 'staff' | 'board' | 'admin';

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
  /** The steps that a signed-in user must have taken. Any remote may offer them. */
  guard?: string[];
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

export interface SlotDeclaration {
  fills: 'one' | 'many';
  /** What each prop holds, in a sentence. A fill is given these props and no others. */
  props?: Record<string, string>;
}

/** What the shell's own pages say about an app, for as long as the club has it. */
export interface About {
  /** Phrases for the sentence under the home page's heading: `join the next event`. */
  invitations?: string[];
  homeButton?: MenuEntry;
  /** Lines on the login page. */
  highlights?: { icon: string; text: string }[];
  /** Phrases for Login Required, after "Please log in to access". */
  behindLogin?: string[];
  /** Fields of the user, camel-cased, that their profile shows, unless the field `unless` is true. */
  profileFacts?: { label: string; field: string; access?: Access; unless?: string }[];
  /** What each club role may do in the app, in a sentence. */
  roles?: Partial<Record<'isMember' | 'isCaptain' | 'isMod' | 'isBoard', string>>;
  /** Sentences for the privacy page, by its parts, and for the list of what deletion does. */
  privacy?: Partial<Record<'stored' | 'seen' | 'sent' | 'kept' | 'deletion', string[]>>;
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
  guardPages?: Record<string, string>;
  /** The exposed module that fills each slot: `./avatarPicker`. */
  slots?: Record<string, string>;
  /** The slots in its own pages. Their names start with its own and a dot. */
  ownSlots?: Record<string, SlotDeclaration>;
  /** Addresses that lead to its routes, where no page has them: `/polls/:id` to `/quiz/:id`. */
  redirects?: Record<string, string>;
  about?: About;
}
