/** Whether this is safe as a link's target: a whole http or https address, and nothing else. */
export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s\p{Cc}]+$/iu.test(text) && URL.canParse(text);
}

/** Browsers read `//host`, `/\host` and a slash pair split by a tab as another site. */
export function isLocalPath(text: string): boolean {
  return /^\/(?![/\\])\P{Cc}*$/u.test(text);
}

/** Why this cannot be one of the club's links, if it cannot. */
export function linkProblem(link: string): string | null {
  return isWebAddress(link) ? null : 'must be a full address that starts with https:// or http://';
}
