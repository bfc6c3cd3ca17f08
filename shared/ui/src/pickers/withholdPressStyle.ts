const PRESS_STYLE_ID = 'react-aria-pressable-style';

/**
 * React Aria injects one inline stylesheet, which the CSP refuses, unless an element has its id.
 * The calendar's own stylesheet sets the same `touch-action`.
 */
export function withholdPressStyle(): void {
  if (document.getElementById(PRESS_STYLE_ID)) return;
  const marker = document.createElement('template');
  marker.id = PRESS_STYLE_ID;
  document.head.append(marker);
}
