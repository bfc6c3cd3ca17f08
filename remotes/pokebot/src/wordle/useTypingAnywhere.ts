import { useEffect, useEffectEvent } from 'react';

interface Typist {
  onKey(key: string): void;
  onPaste(text: string): void;
}

function isWithin({ target }: Event, selector: string): boolean {
  return target instanceof Element && target.closest(selector) !== null;
}

const FIELDS = 'input, textarea, select, dialog';

/** Passes on letters, Backspace, Enter and pasted text, unless they are meant for a control. */
export function useTypingAnywhere({ onKey, onPaste }: Typist): void {
  const handleKey = useEffectEvent((event: KeyboardEvent) => {
    if (event.ctrlKey || event.metaKey || event.altKey || isWithin(event, FIELDS)) return;
    const isForBoard =
      event.key === 'Enter'
        ? !isWithin(event, 'a, button')
        : /^([a-z]|Backspace)$/i.test(event.key);
    if (!isForBoard) return;
    event.preventDefault();
    onKey(event.key);
  });

  const handlePaste = useEffectEvent((event: ClipboardEvent) => {
    if (!isWithin(event, FIELDS)) onPaste(event.clipboardData?.getData('text') ?? '');
  });

  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    document.addEventListener('keydown', (event) => handleKey(event), { signal });
    document.addEventListener('paste', (event) => handlePaste(event), { signal });
    return () => listening.abort();
  }, []);
}
