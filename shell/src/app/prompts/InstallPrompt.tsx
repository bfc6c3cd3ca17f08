import { useClub, useStore } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { createSnooze } from '../../platform/browser/storedValue';
import { installOffer } from '../../platform/pwa/installOffer';
import { PromptCard } from './PromptCard';

const snooze = createSnooze('install', 7);

export function InstallPrompt(): ReactNode {
  const { name } = useClub();
  const offer = useStore(installOffer);
  if (!offer || snooze.isActive()) return null;

  function dismiss(): void {
    snooze.start();
    installOffer.set(null);
  }

  async function install(): Promise<void> {
    // An offer can be used once, whatever the answer.
    installOffer.set(null);
    const answer = await offer?.prompt();
    if (answer?.outcome !== 'accepted') snooze.start();
  }

  return (
    <PromptCard
      icon={<Download />}
      title={`Install ${name}`}
      text="Put the club on your home screen, one tap away."
      action={
        <Button size="sm" onClick={install}>
          Install
        </Button>
      }
      onDismiss={dismiss}
    />
  );
}
