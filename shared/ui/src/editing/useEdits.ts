import { changedPaths, isSame, type Path } from '@guildhall/rules/common/edits';
import { type DraftField, readDraft, useHost, useUser, writeDraft } from '@guildhall/sdk';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import {
  type DefaultValues,
  type FieldValues,
  get,
  set,
  type UseFormReturn,
  useForm,
  useWatch,
} from 'react-hook-form';

type Part<Value> = Value extends unknown[] | Blob
  ? Value
  : Value extends object
    ? { [Key in keyof Value]?: Part<Value[Key]> }
    : Value;

/** The fields that were edited, at any depth, and under `expected` what each was before. */
export type Changes<Values> = Part<Values> & { expected?: Record<string, unknown> };

/** A form's values, and how they differ from the saved ones that each edit began from. */
export interface Edits<Values extends FieldValues> {
  library: UseFormReturn<Values>;
  values: Values;
  isDirty: boolean;
  /** It opened with a draft, which has been neither saved nor discarded. */
  isRestored: boolean;
  changesIn(values: Values): Changes<Values>;
  /** Settles a conflict: the edit now begins from the other person's value. */
  rebase(path: Path, theirs: unknown, keep: 'mine' | 'theirs'): void;
  /** Call it when a save starts, and its result when that has worked. */
  beginSave(sent: Values, startsOver?: boolean): () => void;
  discard(): void;
}

/** Copies only the objects on each path, so that files and lists keep their identity. */
function withValues<Values extends FieldValues>(values: Values, fields: [Path, unknown][]): Values {
  const copy = { ...values };
  for (const [path, value] of fields) {
    for (const { index } of path.matchAll(/\./g)) {
      set(copy, path.slice(0, index), { ...Object(get(copy, path.slice(0, index))) });
    }
    set(copy, path, value);
  }
  return copy;
}

function pick(values: FieldValues, paths: Path[]): [Path, unknown][] {
  return paths.map((path) => [path, get(values, path) ?? null]);
}

function draftOf(base: FieldValues, values: FieldValues): DraftField[] {
  return changedPaths(base, values)
    .map((path): DraftField => [path, get(base, path), get(values, path)])
    .filter(([, , typed]) => !(typed instanceof Blob));
}

export function useEdits<Values extends FieldValues>(
  saved: Values,
  draftName: string | null,
): Edits<Values> {
  const host = useHost();
  const userId = useUser()?.id;
  const [draft] = useState(() =>
    (draftName ? readDraft(userId, draftName) : []).filter(
      ([path, , typed]) => get(saved, path) !== undefined && !isSame(get(saved, path), typed),
    ),
  );
  const [isRestored, setRestored] = useState(draft.length > 0);
  const [base, setBase] = useState(() =>
    withValues(
      saved,
      draft.map(([path, was]) => [path, was]),
    ),
  );
  const opened = withValues(
    saved,
    draft.map(([path, , typed]) => [path, typed]),
  );
  const library = useForm<Values>({
    defaultValues: opened as DefaultValues<Values>,
    shouldFocusError: false,
  });
  useWatch({ control: library.control });
  const values = withValues(library.getValues(), []);
  /** The newest that is known of what the server holds, and the `saved` that was last seen. */
  const known = useRef({ latest: saved, saved });

  function keepDraft(fields: DraftField[]): void {
    if (draftName) writeDraft(userId, draftName, fields);
  }

  function show(fields: [Path, unknown][]): void {
    const next = withValues(library.getValues(), fields);
    if (!isSame(next, library.getValues())) library.reset(next);
  }

  function rebaseOn(fields: [Path, unknown][]): void {
    setBase((current) => withValues(current, fields));
    known.current.latest = withValues(known.current.latest, fields);
  }

  /** Fields that are not being edited take what was saved since `before`. */
  function follow(before: Values, from: Values): void {
    const news = pick(known.current.saved, changedPaths(before, known.current.saved));
    known.current.latest = withValues(known.current.latest, news);
    const unedited = news.filter(([path, value]) => {
      const typed = get(library.getValues(), path);
      return isSame(typed, get(from, path)) || isSame(typed, value);
    });
    if (unedited.length === 0) return;
    rebaseOn(unedited);
    show(unedited);
  }

  useEffect(() => {
    const before = known.current.saved;
    known.current.saved = saved;
    follow(before, base);
  });

  const typed = JSON.stringify(draftOf(base, values));
  // An untouched form leaves the draft alone, since it may be another tab's.
  const stored = useRef(draft.length > 0 ? '' : typed);
  useEffect(() => {
    if (typed !== stored.current) keepDraft(JSON.parse(typed));
    stored.current = typed;
  });

  // To get to another page, the user agreed to lose their changes. An ended session did not ask.
  const onUnmount = useEffectEvent((pathname: string) => {
    const hasLeft = host.location.get().pathname !== pathname;
    if (hasLeft && typed !== '[]' && host.session.get().user?.id === userId) keepDraft([]);
  });
  useEffect(() => {
    const { pathname } = host.location.get();
    return () => onUnmount(pathname);
  }, [host]);

  return {
    library,
    values,
    isDirty: changedPaths(base, values).length > 0,
    isRestored,
    changesIn(current) {
      const paths = changedPaths(base, current);
      const expected = withValues({}, pick(base, paths));
      return { ...withValues({}, pick(current, paths)), expected } as Changes<Values>;
    },
    rebase(path, theirs, keep) {
      rebaseOn([[path, theirs]]);
      if (keep === 'theirs') show([[path, theirs]]);
    },
    beginSave(sent, startsOver) {
      const before = known.current.saved;
      return () => {
        keepDraft([]);
        setRestored(false);
        if (!startsOver) {
          rebaseOn(pick(sent, changedPaths(base, sent)));
          follow(before, sent);
        } else if (isSame(library.getValues(), sent)) {
          library.reset(base);
        }
      };
    },
    discard() {
      keepDraft([]);
      setRestored(false);
      setBase(known.current.latest);
      library.reset(known.current.latest);
    },
  };
}
