import { counted } from '@guildhall/rules/common/counted';
import { Field, VisuallyHidden } from '@guildhall/ui';
import {
  type KeyboardEvent,
  type ReactNode,
  useDeferredValue,
  useEffect,
  useId,
  useRef,
  useState,
} from 'react';
import type { Schemas } from '../api/api';
import styles from './NameField.module.css';

interface NameFieldProps {
  /** The names that begin with the value. */
  matches: Schemas['PokemonName'][];
  value: string;
  error: string | null;
  className?: string;
  onChange(text: string): void;
}

const NONE = -1;

function keepInView(element: HTMLElement | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/**
 * A field that suggests names. React Aria's combo box weighs as much as this whole page, and
 * opening it holds up a key for longer than a typist on a slow phone can overlook.
 */
export function NameField({ matches, value, onChange, ...field }: NameFieldProps): ReactNode {
  const listId = useId();
  const [isOpen, setIsOpen] = useState(false);
  const [active, setActive] = useState(NONE);
  // The first letter shows at once, and the list follows it.
  const hasOpened = useDeferredValue(isOpen);
  const suggestions = isOpen && hasOpened ? matches : [];
  const highlighted = isOpen ? matches[active] : undefined;

  // With a phone's keyboard up, the list would open under the header.
  const list = useRef<HTMLDivElement>(null);
  const hasSuggestions = suggestions.length > 0;
  useEffect(() => {
    if (hasSuggestions) keepInView(list.current);
  }, [hasSuggestions]);

  function showList(open: boolean): void {
    setIsOpen(open);
    setActive(NONE);
  }

  function fill(text: string, open: boolean): void {
    onChange(text);
    showList(open);
  }

  function handleKey(event: KeyboardEvent): void {
    if (event.nativeEvent.isComposing) return;
    if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      const next = event.key === 'ArrowDown' ? active + 1 : Math.max(active, 0) - 1;
      setIsOpen(true);
      setActive(matches.length > 0 ? (next + matches.length) % matches.length : NONE);
    } else if (event.key === 'Enter' && highlighted) {
      event.preventDefault();
      fill(highlighted.name, false);
    } else if (event.key === 'Tab' && highlighted) {
      fill(highlighted.name, false);
    } else if (event.key === 'Enter' || event.key === 'Escape') {
      showList(false);
    }
  }

  return (
    <Field label="Your guess" hideLabel {...field}>
      {(control) => (
        <div className={styles.anchor}>
          <input
            {...control}
            role="combobox"
            aria-autocomplete="list"
            aria-controls={listId}
            aria-expanded={suggestions.length > 0}
            aria-activedescendant={highlighted && `${listId}-${highlighted.index}`}
            placeholder="Type your guess here!"
            autoComplete="off"
            autoCapitalize="none"
            spellCheck={false}
            value={value}
            onChange={(event) => fill(event.target.value, true)}
            onKeyDown={handleKey}
            onBlur={() => showList(false)}
          />
          <VisuallyHidden role="status">
            {suggestions.length > 0 && counted(suggestions.length, 'suggestion')}
          </VisuallyHidden>
          <div
            ref={list}
            id={listId}
            role="listbox"
            aria-label="Suggestions"
            hidden={suggestions.length === 0}
            tabIndex={-1}
            className={styles.list}
            // The focus stays in the field, which keeps the list open for the click.
            onMouseDown={(event) => event.preventDefault()}
          >
            {suggestions.map((pokemon) => (
              <button
                key={pokemon.index}
                ref={pokemon === highlighted ? keepInView : undefined}
                id={`${listId}-${pokemon.index}`}
                type="button"
                role="option"
                translate="no"
                aria-selected={pokemon === highlighted}
                tabIndex={-1}
                onClick={() => fill(pokemon.name, false)}
              >
                {pokemon.name} <small>#{pokemon.index}</small>
              </button>
            ))}
          </div>
        </div>
      )}
    </Field>
  );
}
