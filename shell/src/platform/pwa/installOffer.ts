import { createStore } from '@guildhall/sdk/contract';

/** Chromium's offer to install the app. No other browser makes one. */
interface InstallOffer extends Event {
  prompt(): Promise<{ outcome: 'accepted' | 'dismissed' }>;
}

declare global {
  interface WindowEventMap {
    beforeinstallprompt: InstallOffer;
  }
}

export const installOffer = createStore<InstallOffer | null>(null);

// The offer is made once, possibly before the prompts have loaded, so start-up imports this file.
window.addEventListener('beforeinstallprompt', (offer) => {
  offer.preventDefault();
  installOffer.set(offer);
});
window.addEventListener('appinstalled', () => installOffer.set(null));
