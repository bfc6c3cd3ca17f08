/** Puts the focus on a part of the page, from where Tab and screen readers then carry on. */
export function focusRegion(region: HTMLElement): void {
  region.tabIndex = -1;
  region.focus({ preventScroll: true });
}
