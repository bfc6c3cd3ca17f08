import { counted } from '@guildhall/rules/common/counted';
import { type DateOrder, IMPORT_LIMITS } from '@guildhall/rules/zephyr/importing';
import { ApiError, useInvalidate, useToast } from '@guildhall/sdk';
import { Button, Cluster, Loaded } from '@guildhall/ui';
import { ChoiceInput, FileInput, InlineForm, readBase64, useForm } from '@guildhall/ui/form';
import { skipToken, useQuery } from '@tanstack/react-query';
import { type ReactNode, useMemo } from 'react';
import { api } from '../api/api';
import type { EventImport } from '../api/types';
import { ImportPreview } from './ImportPreview';

interface Upload {
  file: File | null;
  date_order: DateOrder | null;
}

const BLANK: Upload = { file: null, date_order: null };

const ORDERS = [
  { value: 'dmy', label: 'Day first', description: '03/04 is 3 April' },
  { value: 'mdy', label: 'Month first', description: '03/04 is 4 March' },
];

async function send(
  { file, date_order }: Upload,
  dry_run: boolean,
): Promise<EventImport | undefined> {
  const body = {
    file: file ? await readBase64(file) : '',
    date_order: date_order ?? undefined,
    dry_run,
  };
  return (await api.client.POST('/zephyr/events/import', { body })).data;
}

function hasProblems(details: object): details is EventImport {
  return 'problems' in details;
}

/** A file with problems is refused, with the same preview. */
async function tryOut(upload: Upload): Promise<EventImport | undefined> {
  try {
    return await send(upload, true);
  } catch (error) {
    if (error instanceof ApiError && hasProblems(error.details)) return error.details;
    throw error;
  }
}

/** A file is previewed as soon as it is chosen, and nothing is made before the button is pressed. */
export function ImportForm(): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const form = useForm({
    draft: null,
    saved: BLANK,
    eager: true,
    startsOver: true,
    submit: ({ values }) => send(values, false),
    failure: 'Could not import the events',
    onSaved(answer) {
      const made = answer?.events.filter((event) => !event.duplicate).length ?? 0;
      toast.success(
        `${counted(made, 'draft')} made. Only moderators see a draft until it is published.`,
      );
      return invalidate('/zephyr/events');
    },
  });

  const { file, date_order } = form.values;
  const isSendable = file !== null && file.size > 0 && file.size <= IMPORT_LIMITS.bytes;
  const fileKey = useMemo(() => file && Math.random(), [file]);
  const preview = useQuery({
    queryKey: ['import preview', fileKey, date_order],
    queryFn: isSendable ? () => tryOut(form.values) : skipToken,
    gcTime: 0,
    staleTime: Number.POSITIVE_INFINITY,
  });
  const { events = [], problems = [] } = preview.data ?? {};
  const fresh = events.filter((event) => !event.duplicate).length;
  const asksOrder = date_order !== null || problems.some(({ needs }) => needs === 'date_order');

  return (
    <InlineForm form={form}>
      <FileInput
        form={form}
        name="file"
        label="CSV file"
        accept=".csv,.tsv,.txt,text/csv"
        maxBytes={IMPORT_LIMITS.bytes}
        hint={`As Excel, Numbers or Google Sheets saves it. Up to ${IMPORT_LIMITS.events} events and 1 MB.`}
      />
      {asksOrder && (
        <ChoiceInput
          form={form}
          name="date_order"
          label="How are its dates written?"
          options={ORDERS}
        />
      )}
      {isSendable && (
        <Loaded query={preview} title="Could not check the file" level={3} height="10rem">
          {(found) => found && <ImportPreview {...found} />}
        </Loaded>
      )}
      {problems.length === 0 && fresh > 0 && (
        <Cluster>
          <Button type="submit" pending={form.isSaving}>
            Make {counted(fresh, 'draft')}
          </Button>
        </Cluster>
      )}
    </InlineForm>
  );
}
