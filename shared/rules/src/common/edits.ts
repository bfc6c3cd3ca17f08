import { cleanText } from './text';

/** The way to a nested value, as in `team.max`. A list is one value: it is replaced whole. */
export type Path = string;

function isRecord(value: unknown): value is Record<string, unknown> {
  return (
    typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype
  );
}

/** Text counts as it is stored, and every way of saying "nothing" is the same. */
function comparable(value: unknown): unknown {
  return (typeof value === 'string' ? cleanText(value) || null : value) ?? null;
}

/** Whether `actual` says all that `expected` does. It may have more keys. */
function matches(expected: unknown, actual: unknown): boolean {
  if (Array.isArray(expected)) {
    const items = actual ?? [];
    if (!Array.isArray(items) || items.length !== expected.length) return false;
    return expected.every((item, index) => matches(item, items[index]));
  }
  if (isRecord(expected)) {
    if (!isRecord(actual)) return false;
    return Object.entries(expected).every(([key, item]) => matches(item, actual[key]));
  }
  return comparable(expected) === comparable(actual);
}

export function isSame(one: unknown, other: unknown): boolean {
  return matches(one, other) && matches(other, one);
}

export function changedPaths(before: unknown, after: unknown, path = ''): Path[] {
  if (!isRecord(before) || !isRecord(after)) return isSame(before, after) ? [] : [path];
  return Object.keys({ ...before, ...after }).flatMap((key) =>
    changedPaths(before[key], after[key], path ? `${path}.${key}` : key),
  );
}

/**
 * The saved value of each field that `change` would overwrite unseen: it is no longer what the
 * editor `expected`, nor already what they want.
 */
export function findConflicts(
  expected: unknown,
  change: unknown,
  saved: unknown,
  path = '',
): [Path, unknown][] {
  if (!isRecord(expected) || !isRecord(change) || !isRecord(saved)) {
    return matches(expected, saved) || isSame(change, saved) ? [] : [[path, saved ?? null]];
  }
  return Object.keys(expected)
    .filter((key) => Object.hasOwn(change, key))
    .flatMap((key) =>
      findConflicts(
        expected[key],
        change[key],
        Object.hasOwn(saved, key) ? saved[key] : null,
        path ? `${path}.${key}` : key,
      ),
    );
}
