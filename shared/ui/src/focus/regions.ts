/** Puts the focus on a part of the page, from where Tab and screen readers then carry on. */
function focusRegion(region: HTMLElement): void {
  region.tabIndex = -1;
  region.focus({ preventScroll: true });
}

/**
 * Returns a function that puts a lost focus back where it is now. If that control has gone
 * meanwhile, as the button of a deleted row has, the part of the page that held it takes the focus.
 */
export function rememberFocus(): () => void {
  const control = document.activeElement;
  const regions = [control?.closest('section'), control?.closest('main')];
  const isLost = (): boolean => document.activeElement === document.body;
  return () => {
    if (isLost() && control instanceof HTMLElement) control.focus({ preventScroll: true });
    const region = regions.find((candidate) => candidate?.isConnected);
    if (isLost() && region) focusRegion(region);
  };
}

/** After a pager is pressed, brings the top of the list's section into view, and the focus with it. */
export function returnToTop(pager: Element): void {
  const region = pager.closest<HTMLElement>('section, dialog, main');
  if (!region) return;
  focusRegion(region);
  region.scrollIntoView();
}
