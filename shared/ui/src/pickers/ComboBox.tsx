import { type ReactNode, type Ref, useLayoutEffect, useState } from 'react';
import {
  ComboBox as AriaComboBox,
  Input,
  type Key,
  ListBox,
  ListBoxItem,
  Popover,
} from 'react-aria-components';
import { Field, type FieldProps } from '../forms/Field';
import styles from './ComboBox.module.css';
import { withholdPressStyle } from './withholdPressStyle';

export interface Suggestion {
  id: string | number;
  /** What fills the input when it is picked. */
  label: string;
  /** Shown at the end of the row. */
  detail?: ReactNode;
}

interface ComboBoxProps extends FieldProps {
  value: string;
  onChange: (text: string) => void;
  /** Already filtered for `value`. */
  suggestions: readonly Suggestion[];
  placeholder?: string;
  disabled?: boolean;
  readOnly?: boolean;
  ref?: Ref<HTMLInputElement>;
}

/** A text field with suggestions. Any text is allowed; picking a suggestion fills it in. */
export function ComboBox({
  value,
  onChange,
  suggestions,
  placeholder,
  disabled,
  readOnly,
  ref,
  ...field
}: ComboBoxProps): ReactNode {
  useLayoutEffect(withholdPressStyle, []);
  const [root, setRoot] = useState<HTMLDivElement | null>(null);
  const picked = suggestions.find(({ label }) => label === value);

  function pick(key: Key | null): void {
    const suggestion = suggestions.find(({ id }) => id === key);
    if (suggestion) onChange(suggestion.label);
  }

  return (
    <Field {...field}>
      {(control) => (
        <AriaComboBox
          ref={setRoot}
          aria-label={field.label}
          allowsCustomValue
          items={suggestions}
          inputValue={value}
          onInputChange={onChange}
          value={picked?.id ?? null}
          onChange={pick}
          isDisabled={disabled}
          isReadOnly={readOnly}
        >
          <Input {...control} ref={ref} placeholder={placeholder} autoCapitalize="none" />
          {/* Inside a modal dialog, a list added to the body would be inert. */}
          <Popover
            className={styles.popover}
            maxHeight={320}
            UNSTABLE_portalContainer={root?.closest('dialog') ?? undefined}
          >
            <ListBox<Suggestion> className={styles.list}>
              {({ label, detail }) => (
                <ListBoxItem textValue={label} className={styles.option}>
                  {label} <span className={styles.detail}>{detail}</span>
                </ListBoxItem>
              )}
            </ListBox>
          </Popover>
        </AriaComboBox>
      )}
    </Field>
  );
}
