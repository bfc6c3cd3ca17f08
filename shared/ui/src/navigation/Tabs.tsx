import { type KeyboardEvent, type ReactNode, useId } from 'react';
import type { ChoiceProps } from '../forms/choice';
import { Stack } from '../layout/Stack';
import styles from './tabs.module.css';

interface TabsProps<Value extends string> extends ChoiceProps<Value> {
  value: Value;
  /** The selected tab's panel. */
  children: ReactNode;
}

/** Switches between panels of one page. For tabs that are pages, use `NavTabs`. */
export function Tabs<Value extends string>({
  label,
  options,
  value,
  onChange,
  children,
}: TabsProps<Value>): ReactNode {
  const id = useId();
  const selected = options.findIndex((option) => option.value === value);

  function moveByKey(event: KeyboardEvent): void {
    const targets: Record<string, number> = {
      ArrowLeft: selected - 1,
      ArrowRight: (selected + 1) % options.length,
      Home: 0,
      End: -1,
    };
    const index = targets[event.key];
    const next = index === undefined ? undefined : options.at(index);
    if (!next) return;
    event.preventDefault();
    onChange(next.value);
    document.getElementById(`${id}-${options.indexOf(next)}`)?.focus();
  }

  return (
    <Stack>
      <div role="tablist" aria-label={label} className={styles.list} onKeyDown={moveByKey}>
        {options.map((option, index) => (
          <button
            key={option.value}
            id={`${id}-${index}`}
            type="button"
            role="tab"
            aria-selected={index === selected}
            aria-controls={`${id}-panel`}
            tabIndex={index === selected ? 0 : -1}
            className={styles.tab}
            onClick={() => onChange(option.value)}
          >
            {option.icon}
            {option.label}
          </button>
        ))}
      </div>
      <div id={`${id}-panel`} role="tabpanel" aria-labelledby={`${id}-${selected}`}>
        {children}
      </div>
    </Stack>
  );
}
