import { focusRegion } from './focusRegion';

/** After a pager is pressed, brings the top of the list's section into view, and the focus with it. */
export function returnToTop(pager: Element): void {
  const region = pager.closest<HTMLElement>('section, dialog, main');
  if (!region) return;
  focusRegion(region);
  region.scrollIntoView();
}
