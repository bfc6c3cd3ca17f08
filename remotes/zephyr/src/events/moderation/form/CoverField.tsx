import { MAX_PICTURE_BYTES, PICTURE_LIMITS, PICTURE_TYPES } from '@guildhall/rules/common/pictures';
import { Button, Cluster, Stack } from '@guildhall/ui';
import { FileInput, type Form } from '@guildhall/ui/form';
import { ImageOff } from 'lucide-react';
import { type ReactNode, useEffect, useState } from 'react';
import styles from './EventForm.module.css';
import type { EventValues } from './eventValues';

function useAddressOf(file: File | null): string | null {
  const [address, setAddress] = useState<string | null>(null);
  useEffect(() => {
    if (!file) return;
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => {
      setAddress(null);
      URL.revokeObjectURL(made);
    };
  }, [file]);
  return address;
}

export function CoverField({ form }: { form: Form<EventValues> }): ReactNode {
  const shown = useAddressOf(form.values.coverFile) ?? form.values.cover;

  function remove(): void {
    form.setValue('coverFile', null);
    form.setValue('cover', null);
  }

  return (
    <Stack gap={2}>
      <FileInput
        form={form}
        name="coverFile"
        label="Cover picture"
        accept={PICTURE_TYPES}
        maxBytes={MAX_PICTURE_BYTES}
        hint={`Optional. It also shows where the link is shared. ${PICTURE_LIMITS}`}
      />
      {shown && (
        <Cluster>
          <img src={shown} alt="The chosen cover" className={styles.cover} />
          <Button variant="ghost" size="sm" icon={<ImageOff />} onClick={remove}>
            Remove Picture
          </Button>
        </Cluster>
      )}
    </Stack>
  );
}
