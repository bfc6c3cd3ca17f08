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

/** A button that shows a few links. It closes on a choice, Escape, or a move elsewhere. */
export function Dropdown({ label, name, isCurrent, align, children }: DropdownProps): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const button = useRef<HTMLButtonElement>(null);
  const panel = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isOpen) return undefined;
    const listening = new AbortController();
    const { signal } = listening;
    function closeUnlessWithin(...parts: (Element | null)[]): (event: Event) => void {
      return (event) => {
        if (!parts.some((part) => part && event.composedPath().includes(part))) setIsOpen(false);
      };
    }
    function closeOnEscape({ key }: KeyboardEvent): void {
      if (key !== 'Escape') return;
      setIsOpen(false);
      button.current?.focus();
    }
    document.addEventListener('click', closeUnlessWithin(button.current), { signal });
    document.addEventListener('focusin', closeUnlessWithin(button.current, panel.current), {
      signal,
    });
    document.addEventListener('keydown', closeOnEscape, { signal });
    return () => listening.abort();
  }, [isOpen]);

  return (
    <div className={styles.dropdown}>
      <button
        ref={button}
        type="button"
        className={styles.item}
        aria-label={name}
        aria-expanded={isOpen}
        data-current={isCurrent || undefined}
        onClick={() => setIsOpen(!isOpen)}
      >
        {label}
        <ChevronDown size={16} className={styles.chevron} />
      </button>
      {isOpen && (
        <div ref={panel} className={styles.panel} data-align={align}>
          {children}
        </div>
      )}
    </div>
  );
}
