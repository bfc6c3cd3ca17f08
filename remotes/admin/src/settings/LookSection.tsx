import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { brandColorProblem } from '@guildhall/rules/common/brandColor';
import { MAX_PICTURE_BYTES, PICTURE_LIMITS, PICTURE_TYPES } from '@guildhall/rules/common/pictures';
import { Button, Card, Field, Grid, Logo, Stack } from '@guildhall/ui';
import { type Form, TextAreaInput, useField } from '@guildhall/ui/form';
import { ImageUp, Palette } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { SplitSection } from '../layout/SplitSection';
import { LookPreview } from './LookPreview';
import styles from './LookSection.module.css';
import type { Settings } from './settings';

interface LookProps {
  form: Form<Settings>;
}

const STOCK_COLOR = '#ff9838';
const SUGGESTIONS = {
  Red: '#d6293e',
  Gold: '#f2b705',
  Green: '#1a8f4c',
  Teal: '#0d9c9c',
  Blue: '#1f6feb',
  Purple: '#7c3aed',
  Pink: '#e5489b',
};

function useAddress(picture: Settings['logo']): string | null {
  const [ofFile, setOfFile] = useState<string | null>(null);
  useEffect(() => {
    if (!(picture instanceof File)) return undefined;
    const address = URL.createObjectURL(picture);
    setOfFile(address);
    return () => URL.revokeObjectURL(address);
  }, [picture]);
  return picture instanceof File ? ofFile : picture;
}

function logoProblem(logo: Settings['logo']): string | null {
  if (!(logo instanceof File) || logo.size <= MAX_PICTURE_BYTES) return null;
  return `Logo can be at most ${MAX_PICTURE_BYTES / 1e6} MB`;
}

function LogoInput({ form, address }: LookProps & { address: string | null }): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const { value, onChange, ...field } = useField<Settings, Settings['logo']>(
    { form, name: 'logo', label: 'Logo' },
    { check: logoProblem },
  );
  return (
    <Field {...field} hint={`A square one works best. ${PICTURE_LIMITS}`}>
      {({ id, className: _className, ...described }) => (
        <div className={styles.row}>
          <input
            id={id}
            ref={picker}
            type="file"
            accept={PICTURE_TYPES}
            hidden
            onChange={({ target }) => {
              onChange(target.files?.[0] ?? value);
              // So that choosing the same file again is a change too.
              target.value = '';
            }}
          />
          <Logo src={address} size={44} />
          <Button
            {...described}
            variant="secondary"
            icon={<ImageUp />}
            onClick={() => picker.current?.click()}
          >
            {value ? 'Change' : 'Choose Picture'}
          </Button>
          {value && (
            <Button
              variant="ghost"
              onClick={({ currentTarget }) => {
                currentTarget.parentElement?.querySelector('button')?.focus();
                onChange(null);
              }}
            >
              Remove
            </Button>
          )}
        </div>
      )}
    </Field>
  );
}

function ColorInput({ form, color }: LookProps & { color: string | null }): ReactNode {
  const { value, onChange, ...field } = useField<Settings, string | null>({
    form,
    name: 'brand_color',
    label: 'Brand colour',
  });
  return (
    <Field
      {...field}
      hint="Any colour will do: its shades always keep text readable. Leave it empty for orange and yellow."
    >
      {(control) => (
        <Stack gap={2}>
          <div className={styles.color}>
            <input
              type="color"
              aria-label="Mix a colour"
              value={color?.replace(/^#(.)(.)(.)$/, '#$1$1$2$2$3$3') ?? STOCK_COLOR}
              onChange={({ target }) => onChange(target.value)}
            />
            <input
              {...control}
              value={value ?? ''}
              placeholder="#rrggbb"
              autoComplete="off"
              autoCapitalize="off"
              spellCheck={false}
              onChange={({ target }) => onChange(target.value || null)}
            />
          </div>
          <div className={styles.swatches}>
            {Object.entries(SUGGESTIONS).map(([name, background]) => (
              <button
                key={name}
                type="button"
                aria-label={name}
                aria-pressed={background === color}
                style={{ background }}
                onClick={() => onChange(background)}
              />
            ))}
          </div>
        </Stack>
      )}
    </Field>
  );
}

export function LookSection({ form }: LookProps): ReactNode {
  const logo = useAddress(form.values.logo);
  const typed = form.values.brand_color?.trim().toLowerCase();
  const color = typed && !brandColorProblem(typed) ? typed : null;
  return (
    <SplitSection
      id="look"
      title="Look"
      icon={<Palette />}
      description="Your logo also becomes the app icon on phones, and the picture on shared links."
    >
      <Card>
        <Stack gap={5}>
          <Grid min="18rem">
            <LogoInput form={form} address={logo} />
            <ColorInput form={form} color={color} />
          </Grid>
          <LookPreview logo={logo} color={color} welcome={form.values.welcome} />
          <TextAreaInput
            form={form}
            name="welcome"
            label="Welcome text"
            hint="Under the home page's heading, for visitors too."
            limit={ADMIN_TEXT_LIMITS.welcome}
            rows={3}
            nullable
          />
        </Stack>
      </Card>
    </SplitSection>
  );
}
