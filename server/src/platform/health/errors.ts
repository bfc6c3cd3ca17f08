import { createHash } from 'node:crypto';
import { scrubStrictly, wordsIn } from '@guildhall/rules/releases/scrub';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { and, desc, eq, like, or, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import type { StoredRelease } from '../releases/catalogue';
import { releaseFiles } from '../releases/tables';
import { releaseErrors } from './tables';

type Reported = Schemas['ReportedError'];
export type ReadError = Pick<Schemas['ErrorGroup'], 'kind' | 'message' | 'stack'>;

/** What it takes to read a release's errors. */
interface Code {
  words: Set<string>;
  /** By the script's path. A script that came without a map has null. */
  maps: Map<string, TraceMap | null>;
}

export const MAX_GROUPS = 50;
/** Anyone can be a visitor, so they cannot use up the room for what members meet. */
export const MAX_VISITOR_GROUPS = 25;
const OVERFLOW = { fingerprint: 'other', message: 'Other errors', stack: [] };

// Keyed by the release's description, which each instance reads once.
const codes = new LRUCache<StoredRelease['release'], Promise<Code>>({ max: 8 });

/** A team's map may be anything, and the error counts all the same. */
function orNull<Result>(read: () => Result): Result | null {
  try {
    return read();
  } catch {
    return null;
  }
}

async function readCode({ db }: Context, id: number): Promise<Code> {
  const { path, content, releaseId } = releaseFiles;
  const rows = await db
    .select({ path, content })
    .from(releaseFiles)
    .where(and(eq(releaseId, id), or(like(path, '%.js'), like(path, '%.js.map'))));
  const texts = new Map(rows.map((row) => [row.path, String(row.content)]));
  const scripts = [...texts.keys()].filter((each) => each.endsWith('.js'));
  const mapOf = (script: string) => orNull(() => new TraceMap(texts.get(`${script}.map`) ?? ''));
  return {
    words: wordsIn(scripts.map((script) => texts.get(script)).join('\n')),
    maps: new Map(scripts.map((script) => [script, mapOf(script)])),
  };
}

function codeOf(context: Context, { id, release }: StoredRelease): Promise<Code> {
  const code = codes.get(release) ?? readCode(context, id);
  codes.set(release, code);
  code.catch(() => codes.delete(release));
  return code;
}

/** Stacks count columns from one, and maps from zero. */
function placeOf({ maps }: Code, { file, line, column }: Reported['frames'][number]): string {
  const map = maps.get(file);
  const found = map && orNull(() => originalPositionFor(map, { line, column: column - 1 }));
  if (!found?.source) return `${file}:${line}:${column}`;
  const source = found.source.replace(/^\.\/|\p{C}/gu, '').slice(-200);
  return `${source}:${found.line}:${Number(found.column) + 1}`;
}

/** An error as it may be stored: with nothing personal, and with its stack in the source. */
export async function readError(
  context: Context,
  release: StoredRelease,
  { kind, message, frames }: Reported,
): Promise<ReadError> {
  const code = await codeOf(context, release);
  const stack = frames.filter(({ file }) => code.maps.has(file)).map((at) => placeOf(code, at));
  return { kind, message: scrubStrictly(message, code.words), stack };
}

/**
 * Browsers word one fault differently and point at different columns, so the remote's own line
 * decides. A library throws many things from one line, so there the message counts too.
 */
function fingerprintOf({ kind, message, stack }: ReadError): string {
  const lines = stack.map((place) => place.replace(/:\d+$/, ''));
  const ownLine = lines.find((line) => line.startsWith('src/'));
  const isThrownByRemote = ownLine !== undefined && ownLine === lines[0];
  const parts = isThrownByRemote ? [ownLine] : [ownLine ?? lines[0], message];
  return createHash('sha256')
    .update([kind, ...parts].join('\n'))
    .digest('hex')
    .slice(0, 12);
}

/** Reports of one release must take turns, or they could open more than `maxGroups` between them. */
export async function countError(
  tx: Context,
  releaseId: number,
  error: ReadError,
  maxGroups: number,
): Promise<void> {
  const groups = await tx.db
    .select({ fingerprint: releaseErrors.fingerprint })
    .from(releaseErrors)
    .where(eq(releaseErrors.releaseId, releaseId));
  const fingerprint = fingerprintOf(error);
  const hasRoom =
    groups.length < maxGroups || groups.some((group) => group.fingerprint === fingerprint);
  const lastAt = tx.clock.now();
  await tx.db
    .insert(releaseErrors)
    .values({ releaseId, ...error, ...(hasRoom ? { fingerprint } : OVERFLOW), count: 1, lastAt })
    .onConflictDoUpdate({
      target: [releaseErrors.releaseId, releaseErrors.fingerprint],
      set: { count: sql`${releaseErrors.count} + 1`, lastAt },
    });
}

export async function listErrors(
  { db }: Context,
  releaseId: number,
): Promise<Schemas['ErrorGroup'][]> {
  const groups = await db
    .select()
    .from(releaseErrors)
    .where(eq(releaseErrors.releaseId, releaseId))
    .orderBy(desc(releaseErrors.count), releaseErrors.fingerprint);
  return groups.map(({ fingerprint, kind, message, stack, count, lastAt }) => ({
    id: fingerprint,
    kind,
    message,
    stack,
    count,
    lastAt: lastAt.toISOString(),
  }));
}
