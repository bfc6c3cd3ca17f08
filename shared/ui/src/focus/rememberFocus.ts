import { focusRegion } from './focusRegion';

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
