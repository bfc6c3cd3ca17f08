/** What the club knows about a person when it decides what they may do. */
export interface Roles {
  inGuild: boolean;
  isMember: boolean;
  isCaptain: boolean;
  isMod: boolean;
  isBoard: boolean;
  isAdmin: boolean;
}

export type Access =
  'visitor' | 'user' | 'guild' | 'member' | 'captain' | 'moderator' | 'staff' | 'board' | 'admin';

/** Why a rule says no: a sentence for a person, and a stable code for a program. */
export interface Refusal<Code extends string = string> {
  code: Code;
  message: string;
}

export function hasClubRole(roles: Roles): boolean {
  return roles.isMember || roles.isCaptain || roles.isMod || roles.isBoard;
}

export function holdsTokens(roles: Pick<Roles, 'isCaptain' | 'isBoard'>): boolean {
  return roles.isCaptain || roles.isBoard;
}

export function moderates(roles: Roles | null): boolean {
  return roles !== null && (roles.isMod || roles.isBoard);
}

const requirements: Record<
  Exclude<Access, 'visitor' | 'user'>,
  { isMet: (roles: Roles) => boolean; message: string }
> = {
  guild: {
    isMet: (roles) => roles.inGuild,
    message: "This is for people in the club's Discord server. Join it, then sync your roles.",
  },
  member: {
    isMet: hasClubRole,
    message: 'This needs a club role on Discord. Ask the board for one, then sync your roles.',
  },
  captain: { isMet: holdsTokens, message: 'Only captains and the board can do this.' },
  moderator: { isMet: moderates, message: 'Only moderators and the board can do this.' },
  staff: {
    isMet: (roles) => moderates(roles) || roles.isAdmin,
    message: 'Only moderators, the board and admins can do this.',
  },
  board: { isMet: (roles) => roles.isBoard, message: 'Only the board can do this.' },
  admin: { isMet: (roles) => roles.isAdmin, message: 'Only an admin can do this.' },
};

/** `roles` is null for a visitor. */
export function refuseAccess(
  access: Access,
  roles: Roles | null,
): Refusal<'signed_out' | 'forbidden'> | null {
  if (access === 'visitor') return null;
  if (!roles) return { code: 'signed_out', message: 'Please log in first.' };
  if (access === 'user') return null;
  const { isMet, message } = requirements[access];
  return isMet(roles) ? null : { code: 'forbidden', message };
}
