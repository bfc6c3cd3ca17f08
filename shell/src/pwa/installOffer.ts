import { atom, getDefaultStore } from 'jotai';

/** Chromium's offer to install the app. No other browser makes one. */
export interface InstallOffer extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

export const installOfferAtom = atom<InstallOffer | null>(null);

/** The offer is made once, possibly before the prompts have loaded, so start-up calls this. */
export function catchInstallOffer(): void {
  const store = getDefaultStore();
  window.addEventListener('beforeinstallprompt', (offer) => {
    offer.preventDefault();
    store.set(installOfferAtom, offer);
  });
  window.addEventListener('appinstalled', () => store.set(installOfferAtom, null));
}
