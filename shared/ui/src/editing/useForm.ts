import type { Path } from '@guildhall/rules/common/edits';
import { ApiError, describeError, useCapability, useLeaveGuard, useToast } from '@guildhall/sdk';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { UseFormSetValue } from 'react-hook-form';
import { type Control, type FieldPath, type FieldValues, get } from 'react-hook-form';
import { type Changes, useEdits } from './useEdits';

/** A sentence for each field that is wrong. */
export type Problems<Values extends FieldValues> = {
  [Name in FieldPath<Values>]?: string | null | false;
};

interface FormOptions<Values extends FieldValues, Answer> {
  /** Names the draft, as in `zephyr.event.12`. Null keeps none, and closes without asking. */
  draft: string | null;
  /** What the server holds, or a new thing's defaults, under the names that the API takes. */
  saved: Values;
  /** Rules beyond the inputs' own, such as a club rule or one that spans two fields. */
  check?(values: NoInfer<Values>): Problems<NoInfer<Values>>;
  /** Shows a field's problem while it is typed in, and not only from the first submission on. */
  eager?: boolean;
  /** It stays open to make one thing after another, so after a save it shows `saved` again. */
  startsOver?: boolean;
  /** Send `values` to create something, and `changes` to edit it. */
  submit(entry: NoInfer<{ values: Values; changes: Changes<Values> }>): Promise<Answer>;
  onSaved?(answer: Answer, values: NoInfer<Values>): unknown;
  /** Goes before the reason for a failure, as in `Failed to save the event`. */
  failure?: string;
}

/** What a mounted input tells its form. */
export interface FieldEntry {
  label: string;
  problem: string | null;
  describe?(value: unknown): string;
}

export interface Conflict {
  path: Path;
  mine: unknown;
  theirs: unknown;
}

export interface Form<Values extends FieldValues> {
  values: Values;
  setValue: UseFormSetValue<Values>;
  isDirty: boolean;
  isSaving: boolean;
  /** Why the last try failed, where no field says so. */
  failure: string | null;
  submit(): void;
  /** Returns to what is saved, and drops the draft. */
  reset(): void;
  /** For the kit's inputs and frames. */
  parts: {
    control: Control<Values>;
    fields: Map<Path, FieldEntry>;
    problems: Partial<Record<Path, string | null | false>>;
    /** The server's refusal of a field, for as long as that holds the refused value. */
    refusal: { path: Path; message: string } | null;
    showsProblems: 'all' | 'edited' | 'none';
    /** Counts the submissions that were stopped, each of which moves the focus to the reason. */
    stops: number;
    asksToDiscard: boolean;
    isRestored: boolean;
    conflicts: Conflict[];
    choose(conflict: Conflict, keep: 'mine' | 'theirs'): void;
    postpone(): void;
  };
}

/** The input that holds this path: `tags` for `tags.2`, if that has none of its own. */
function fieldAt(fields: Map<Path, FieldEntry>, path: Path): Path | undefined {
  if (fields.has(path)) return path;
  return path.includes('.') ? fieldAt(fields, path.slice(0, path.lastIndexOf('.'))) : undefined;
}

/** The one way to make a form. `docs/forms.md` shows it whole. */
export function useForm<Values extends FieldValues, Answer = unknown>(
  options: FormOptions<Values, Answer>,
): Form<Values> {
  const toast = useToast();
  const takesChanges = useCapability('safe-writes');
  const edits = useEdits(options.saved, options.draft);
  const { library, values, isDirty } = edits;
  const [fields] = useState(() => new Map<Path, FieldEntry>());
  const [isSaving, setSaving] = useState(false);
  const [stops, setStops] = useState(0);
  const [failure, setFailure] = useState<string | null>(null);
  const [refusal, setRefusal] = useState<{ path: Path; message: string; value: string }>();
  const [conflicts, setConflicts] = useState<Conflict[]>([]);
  const [isResuming, setResuming] = useState(false);
  const now = useRef({ isSaving: false, isMounted: true });
  const problems: Form<Values>['parts']['problems'] = options.check?.(values) ?? {};
  const asksToDiscard = isDirty && options.draft !== null;
  const allowLeaving = useLeaveGuard(asksToDiscard);

  useEffect(() => {
    now.current.isMounted = true;
    return () => {
      now.current.isMounted = false;
    };
  }, []);

  function stop(message: string | null): void {
    setFailure(message);
    setStops((count) => count + 1);
  }

  function explain(error: unknown, sent: Values): void {
    const { field = '', conflicts: theirs } = error instanceof ApiError ? error.details : {};
    const path = fieldAt(fields, field);
    if (!now.current.isMounted) {
      toast.failure(error, options.failure);
    } else if (theirs) {
      const entries = Object.entries(theirs);
      setConflicts(
        entries.map(([at, value]) => ({ path: at, mine: get(sent, at), theirs: value })),
      );
    } else if (path) {
      const reason = describeError(error);
      const message = reason.startsWith(`${field} `)
        ? `${fields.get(path)?.label}${reason.slice(field.length)}`
        : reason;
      setRefusal({ path, message, value: JSON.stringify(get(sent, path)) });
      stop(null);
    } else {
      stop(describeError(error, options.failure));
    }
  }

  async function save(sent: Values): Promise<void> {
    const finish = edits.beginSave(sent, options.startsOver);
    // A server with only the core API may take a field that is left out for an empty one.
    const changes = takesChanges ? edits.changesIn(sent) : (sent as Changes<Values>);
    let answer: Answer;
    try {
      answer = await options.submit({ values: sent, changes });
    } catch (error) {
      return explain(error, sent);
    }
    finish();
    setStops(0);
    if (JSON.stringify(library.getValues()) === JSON.stringify(sent)) allowLeaving();
    await options.onSaved?.(answer, sent);
  }

  async function submit(): Promise<void> {
    if (now.current.isSaving) return;
    setFailure(null);
    setRefusal(undefined);
    if ([...fields.values()].some((field) => field.problem)) return stop(null);
    const unplaced = Object.values(problems).find(Boolean);
    if (unplaced) return stop(unplaced);

    now.current.isSaving = true;
    setSaving(true);
    try {
      await library.handleSubmit(save)();
    } finally {
      now.current.isSaving = false;
      setSaving(false);
    }
  }

  // The save that met a conflict goes on once the last choice is in the form.
  const resume = useEffectEvent(() => {
    setResuming(false);
    void submit();
  });
  useEffect(() => {
    if (isResuming) resume();
  }, [isResuming]);

  const isRefused = refusal && JSON.stringify(get(values, refusal.path)) === refusal.value;
  const beforeStop = options.eager ? 'edited' : 'none';
  return {
    values,
    setValue: library.setValue,
    isDirty,
    isSaving,
    failure,
    submit: () => void submit(),
    reset() {
      edits.discard();
      allowLeaving();
      setFailure(null);
      setRefusal(undefined);
      setStops(0);
    },
    parts: {
      control: library.control,
      fields,
      problems,
      refusal: isRefused ? refusal : null,
      showsProblems: stops > 0 ? 'all' : beforeStop,
      stops,
      asksToDiscard,
      isRestored: edits.isRestored && isDirty,
      conflicts,
      choose(conflict, keep) {
        edits.rebase(conflict.path, conflict.theirs, keep);
        setConflicts(conflicts.filter((other) => other !== conflict));
        setResuming(conflicts.length === 1);
      },
      postpone: () => setConflicts([]),
    },
  };
}
