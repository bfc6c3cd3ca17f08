import { returnFocus } from '@guildhall/ui';
import { ChevronDown } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import styles from './menu.module.css';

interface DropdownProps {
  label?: ReactNode;
  /** The button's name, when it has no label. */
  name?: string;
  isCurrent?: boolean;
  align?: 'start' | 'end';
  children: ReactNode;
}

/** Shows a few links under the mouse or after a press, until a choice, Escape or a move elsewhere. */
export function Dropdown({ label, name, isCurrent, align, children }: DropdownProps): ReactNode {
  const [openedBy, setOpenedBy] = useState<'hover' | 'press' | null>(null);
  const isOpen = openedBy !== null;
  const whole = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    function closeUnlessWithin(part: Element | null): (event: Event) => void {
      return (event) => {
        if (part && !event.composedPath().includes(part)) setOpenedBy(null);
      };
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      setOpenedBy(null);
      button.current?.focus();
    }
    document.addEventListener('click', closeUnlessWithin(button.current), { signal });
    document.addEventListener('focusin', closeUnlessWithin(whole.current), { signal });
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div
      ref={whole}
      className={styles.dropdown}
      onPointerEnter={({ pointerType }) =>
        pointerType === 'mouse' && setOpenedBy(openedBy ?? 'hover')
      }
      onPointerLeave={() => openedBy === 'hover' && setOpenedBy(null)}
    >
      <button
        ref={button}
        type="button"
        className={styles.item}
        aria-label={name}
        aria-expanded={isOpen}
        data-current={isCurrent || undefined}
        onClick={() => setOpenedBy(openedBy === 'press' ? null : 'press')}
      >
        {label}
        <ChevronDown size={16} className={styles.chevron} />
      </button>
      {isOpen && (
        <div ref={returnFocus} className={styles.panel} data-align={align}>
          {children}
        </div>
      )}
    </div>
  );
}
