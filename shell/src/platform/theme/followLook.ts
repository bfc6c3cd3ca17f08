import { brandStylesheetUrl } from '@guildhall/rules/common/brandColor';
import type { Club, Theme } from '@guildhall/sdk';
import type { Store } from '@guildhall/sdk/contract';
import { storedValue } from '../browser/storedValue';

const BRAND_SHEET = 'link[data-brand]';

function colorBrowserBar(): void {
  const color = getComputedStyle(document.documentElement).backgroundColor;
  document.querySelector('meta[name=theme-color]')?.setAttribute('content', color);
}

/** The old sheet stays until the new one has come, so that the stock colours never flash. */
function showBrand(color: Club['brandColor']): void {
  const url = color ? brandStylesheetUrl(color) : undefined;
  // The offline page and the server's notices read it, with `RECALL_BRAND`.
  storedValue<string>('brandSheet').write(url ?? null);
  const before = [...document.querySelectorAll(BRAND_SHEET)];
  if (before.at(-1)?.getAttribute('href') === url) return;
  function dropOld(): void {
    for (const sheet of before) sheet.remove();
    colorBrowserBar();
  }
  if (!url) {
    dropOld();
    return;
  }
  const sheet = Object.assign(document.createElement('link'), {
    rel: 'stylesheet',
    href: url,
    onload: dropOld,
  });
  sheet.dataset.brand = '';
  document.head.append(sheet);
}

/** Keeps the colours and the tab's icon the club's. A served page already starts with them. */
export function followLook(club: Store<Club>, theme: Store<Theme>): void {
  let { logo } = club.get();
  club.subscribe(() => {
    showBrand(club.get().brandColor);
    if (logo === club.get().logo) return;
    logo = club.get().logo;
    document.querySelector('link[rel=icon]')?.setAttribute('href', logo ?? '/icons/icon.svg');
  });
  theme.subscribe(colorBrowserBar);
  showBrand(club.get().brandColor);
  colorBrowserBar();
}
