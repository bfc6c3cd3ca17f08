import {
  type ComponentProps,
  type ReactNode,
  type RefObject,
  type SyntheticEvent,
  useEffect,
  useRef,
  useState,
} from 'react';
import type { FieldValues } from 'react-hook-form';
import { SaveBar } from '../actions/SaveBar';
import { Alert } from '../feedback/Alert';
import { Stack } from '../layout/Stack';
import { ConfirmDialog } from '../overlays/ConfirmDialog';
import { FormDialog, type FormDialogProps } from '../overlays/FormDialog';
import { ConflictDialog } from './ConflictDialog';
import type { Form } from './useForm';

interface FrameProps<Values extends FieldValues> {
  form: Form<Values>;
  children?: ReactNode;
}

const RESTORED = 'What you typed earlier is back. It has not been saved yet.';

/** After a submission is stopped, leads to the reason. The ref goes on anything in the form. */
function useLeadToProblem(stops: number): RefObject<HTMLDivElement | null> {
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (stops === 0) return;
    const form = ref.current?.closest('form');
    const invalid = form?.querySelector<HTMLElement>('[aria-invalid="true"]');
    invalid?.focus();
    (invalid ?? form?.querySelector('[role="alert"]'))?.scrollIntoView({ block: 'center' });
  }, [stops]);
  return ref;
}

/** A form that brings its own submit button, such as one field and Send. */
export function InlineForm<Values extends FieldValues>({
  form,
  gap,
  children,
}: FrameProps<Values> & Pick<ComponentProps<typeof Stack>, 'gap'>): ReactNode {
  const ref = useLeadToProblem(form.parts.stops);

  function submit(event: SyntheticEvent): void {
    event.preventDefault();
    if (event.target === event.currentTarget) form.submit();
  }

  return (
    <Stack as="form" gap={gap} noValidate onSubmit={submit}>
      <div ref={ref} hidden />
      {form.parts.isRestored && <Alert>{RESTORED}</Alert>}
      {form.failure && <Alert tone="danger">{form.failure}</Alert>}
      {children}
      <ConflictDialog form={form} />
    </Stack>
  );
}

/** A form on a page, whose bar appears once there is something to save. */
export function PageForm<Values extends FieldValues>({
  form,
  gap = 5,
  children,
}: ComponentProps<typeof InlineForm<Values>>): ReactNode {
  const { problems, showsProblems } = form.parts;
  const isInvalid = showsProblems !== 'none' && Object.values(problems).some(Boolean);
  // Enter in an untouched field submits too, and the bar is where a phone's user is looking.
  const framed = { ...form, failure: null, submit: () => form.isDirty && form.submit() };
  return (
    <InlineForm form={framed} gap={gap}>
      {children}
      <SaveBar
        isDirty={form.isDirty}
        isSaving={form.isSaving}
        problem={isInvalid ? 'Please fix the validation errors before submitting' : null}
        failure={form.failure}
        onReset={form.reset}
      />
    </InlineForm>
  );
}

/** A form in a dialog, which is open for as long as it is mounted. */
export function DialogForm<Values extends FieldValues>({
  form,
  onClose,
  children,
  ...dialog
}: FrameProps<Values> &
  Omit<FormDialogProps, 'open' | 'pending' | 'error' | 'onSubmit'>): ReactNode {
  const ref = useLeadToProblem(form.parts.stops);
  const [isAsking, setAsking] = useState(false);

  function discard(): void {
    form.reset();
    onClose();
  }

  function requestClose(): void {
    // Closed during a slow save, the form keeps its draft in case that fails.
    if (form.isSaving) onClose();
    else if (form.parts.asksToDiscard) setAsking(true);
    else discard();
  }

  return (
    <FormDialog
      {...dialog}
      pending={form.isSaving}
      error={form.failure}
      onSubmit={form.submit}
      onClose={requestClose}
    >
      <div ref={ref} hidden />
      {form.parts.isRestored && <Alert>{RESTORED}</Alert>}
      {children}
      <ConflictDialog form={form} />
      <ConfirmDialog
        open={isAsking}
        danger
        title="Discard your changes?"
        message="What you typed has not been saved."
        confirmLabel="Discard"
        cancelLabel="Keep Editing"
        onConfirm={discard}
        onClose={() => setAsking(false)}
      />
    </FormDialog>
  );
}
