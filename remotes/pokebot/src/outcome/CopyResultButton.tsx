import type { Game } from '@guildhall/rules/pokebot/rounds';
import { useToast } from '@guildhall/sdk';
import { Button, Dialog, TextArea } from '@guildhall/ui';
import { Copy } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { GAME_CATALOG } from '../rounds/gameRules';

interface CopyResultButtonProps {
  game: Game;
  text: string;
  /** The tab that the message links to. */
  view?: 'daily';
}

export function CopyResultButton({ game, text, view }: CopyResultButtonProps): ReactNode {
  const toast = useToast();
  const [mustCopyByHand, setMustCopyByHand] = useState(false);
  const page = GAME_CATALOG[game].path + (view ? `?view=${view}` : '');
  const message = `${text}\n${window.location.origin}${page}`;

  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(message);
      toast.success('Result copied, without spoilers. Paste it in Discord!');
    } catch {
      // There is no clipboard on plain HTTP, and a browser may refuse it.
      setMustCopyByHand(true);
    }
  }

  return (
    <>
      <Button variant="accent" icon={<Copy />} onClick={copy}>
        Copy Result
      </Button>
      <Dialog
        open={mustCopyByHand}
        size="sm"
        title="Copy your result"
        onClose={() => setMustCopyByHand(false)}
      >
        <TextArea
          label="This browser would not copy it, so here it is"
          value={message}
          rows={message.split('\n').length + 1}
          readOnly
          data-autofocus
          onFocus={(event) => event.target.select()}
        />
      </Dialog>
    </>
  );
}
