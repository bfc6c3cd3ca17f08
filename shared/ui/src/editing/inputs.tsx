import { formatNumber } from '@guildhall/rules/common/counted';
import { cleanText, textLength } from '@guildhall/rules/common/text';
import { type ChangeEvent, type ComponentProps, type ReactNode, useState } from 'react';
import type { FieldValues } from 'react-hook-form';
import { Problem } from '../forms/Field';
import { RadioCards } from '../forms/RadioCards';
import { Select } from '../forms/Select';
import { rangeProblem, Stepper } from '../forms/Stepper';
import { TextArea } from '../forms/TextArea';
import { TextField } from '../forms/TextField';
import { Checkbox, Switch } from '../forms/Toggle';
import { Stack } from '../layout/Stack';
import { type InputProps, useField } from './useField';

/** A control's props, less those that its form supplies. */
type Rest<Props> = Omit<Props, 'form' | 'name' | 'label' | 'value' | 'onChange' | 'error'>;

interface TextRules {
  required?: boolean;
  /** The most characters, counted as the server does. Longer text is flagged, never cut. */
  limit?: number;
  /** Emptied, the field holds null, where it would hold the empty string. */
  nullable?: boolean;
}

interface TextControl {
  label: string;
  value: string;
  error: string | null;
  onChange(event: ChangeEvent<{ value: string }>): void;
}

function useText<Values extends FieldValues>(
  input: InputProps<Values, string | null>,
  { required, limit, nullable }: TextRules,
): TextControl {
  const field = useField<Values, string | null>(input, {
    check(value) {
      const length = textLength(cleanText(value ?? ''));
      if (required && length === 0) return `${input.label} is required`;
      if (limit === undefined || length <= limit) return null;
      return `${input.label} can be at most ${formatNumber(limit)} characters long`;
    },
  });
  return {
    ...field,
    value: field.value ?? '',
    onChange: ({ target }) => field.onChange(target.value || (nullable ? null : '')),
  };
}

/** One line of text. With `type`, also a date, a time or a link. */
export function TextInput<Values extends FieldValues>({
  form,
  name,
  label,
  limit,
  nullable,
  ...rest
}: InputProps<Values, string> & TextRules & Rest<ComponentProps<typeof TextField>>): ReactNode {
  const text = useText({ form, name, label }, { required: rest.required, limit, nullable });
  return <TextField autoComplete="off" {...rest} {...text} />;
}

export function TextAreaInput<Values extends FieldValues>({
  form,
  name,
  label,
  nullable,
  ...rest
}: InputProps<Values, string> & TextRules & Rest<ComponentProps<typeof TextArea>>): ReactNode {
  const { required, limit } = rest;
  return <TextArea {...rest} {...useText({ form, name, label }, { required, limit, nullable })} />;
}

/** A typed whole number, which is null while the field is empty. */
export function NumberInput<Values extends FieldValues>({
  form,
  name,
  label,
  min,
  max,
  ...rest
}: InputProps<Values, number> & { min: number; max: number } & Rest<
    ComponentProps<typeof TextField>
  >): ReactNode {
  // A browser reports "1e" as empty, which would save no number where the field shows something.
  const [isUnreadable, setUnreadable] = useState(false);
  const field = useField<Values, number | null>(
    { form, name, label },
    {
      check: (value) =>
        (value ?? null) === null && !rest.required && !isUnreadable
          ? null
          : rangeProblem(label, value ?? Number.NaN, min, max),
    },
  );
  return (
    <TextField
      type="number"
      inputMode="numeric"
      {...{ ...rest, ...field, min, max }}
      value={field.value ?? ''}
      onInput={({ currentTarget }) => setUnreadable(currentTarget.validity.badInput)}
      onChange={({ target }) => field.onChange(target.value ? Number(target.value) : null)}
    />
  );
}

export function StepperInput<Values extends FieldValues>({
  form,
  name,
  label,
  ...rest
}: InputProps<Values, number> & Rest<ComponentProps<typeof Stepper>>): ReactNode {
  const { min, typedMin = min, max } = rest;
  const field = useField<Values, number | null>(
    { form, name, label },
    { check: (value) => rangeProblem(label, value ?? Number.NaN, typedMin, max) },
  );
  return (
    <Stepper
      {...rest}
      {...field}
      value={field.value ?? Number.NaN}
      onChange={(value) => field.onChange(Number.isNaN(value) ? null : value)}
    />
  );
}

type OptionValue = string | number | null;

interface Option {
  value: OptionValue;
  label: string;
}

function useChoice<Values extends FieldValues>(
  input: InputProps<Values, OptionValue>,
  options: readonly { value: OptionValue; label: ReactNode }[],
  required = false,
): ReturnType<typeof useField<Values, OptionValue>> {
  return useField<Values, OptionValue>(input, {
    check: (value) => (required && (value ?? '') === '' ? `${input.label} is required` : null),
    describe(value) {
      const label = options.find((option) => option.value === value)?.label;
      return typeof label === 'string' ? label : String(value ?? '');
    },
  });
}

/** A drop-down list. The field holds the chosen option's value, number or null included. */
export function SelectInput<Values extends FieldValues>({
  form,
  name,
  label,
  options,
  ...rest
}: InputProps<Values, OptionValue> & { options: readonly Option[] } & Rest<
    ComponentProps<typeof Select>
  >): ReactNode {
  const field = useChoice({ form, name, label }, options, rest.required);
  const shown = String(field.value ?? '');
  const textOf = (option: Option) => String(option.value ?? '');
  return (
    <Select
      {...rest}
      {...field}
      value={shown}
      onChange={({ target }) =>
        field.onChange(options.find((option) => textOf(option) === target.value)?.value ?? null)
      }
    >
      {!options.some((option) => textOf(option) === shown) && <option value={shown} hidden />}
      {options.map((option) => (
        <option key={textOf(option)} value={textOf(option)}>
          {option.label}
        </option>
      ))}
    </Select>
  );
}

/** A few options, as cards. */
export function ChoiceInput<Values extends FieldValues>({
  form,
  name,
  label,
  required,
  ...rest
}: InputProps<Values, OptionValue> & { required?: boolean } & Rest<
    ComponentProps<typeof RadioCards<string>>
  >): ReactNode {
  const { value, onChange, error } = useChoice({ form, name, label }, rest.options, required);
  return (
    <Stack gap={2}>
      <RadioCards {...rest} label={label} value={String(value)} onChange={onChange} />
      {error && <Problem>{error}</Problem>}
    </Stack>
  );
}

type ToggleInputProps<Values extends FieldValues> = InputProps<Values, boolean> &
  Rest<ComponentProps<typeof Switch>>;

function ToggleInput<Values extends FieldValues>({
  as: Toggle,
  form,
  name,
  label,
  ...rest
}: ToggleInputProps<Values> & { as: typeof Switch }): ReactNode {
  const { value, onChange, error } = useField<Values, boolean>({ form, name, label });
  return (
    <>
      <Toggle
        {...rest}
        label={label}
        checked={Boolean(value)}
        onChange={({ target }) => onChange(target.checked)}
      />
      {error && <Problem>{error}</Problem>}
    </>
  );
}

export function SwitchInput<Values extends FieldValues>(
  props: ToggleInputProps<Values>,
): ReactNode {
  return <ToggleInput {...props} as={Switch} />;
}

export function CheckboxInput<Values extends FieldValues>(
  props: ToggleInputProps<Values>,
): ReactNode {
  return <ToggleInput {...props} as={Checkbox} />;
}
