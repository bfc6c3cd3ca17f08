import { useState } from 'react';
import { useUser } from '../host/useSession';
import { readStored, writeStored } from './storage';

const DRAFTS = 'guildhall.drafts';
const KEPT_MS = 7 * 24 * 60 * 60_000;

/** An unsaved field: its path, what the form opened with, and what was typed. */
export type DraftField = [path: string, was: unknown, typed: unknown];

type Drafts = Record<string, { at: number; fields: DraftField[] }>;

function draftsOf(userId: number | undefined): Drafts {
  const stored = readStored<{ userId: number; drafts: Drafts }>('localStorage', DRAFTS);
  if (!stored || stored.userId !== userId) return {};
  const fresh = Object.entries(stored.drafts).filter(([, { at }]) => Date.now() - at < KEPT_MS);
  return Object.fromEntries(fresh);
}

export function readDraft(userId: number | undefined, name: string): DraftField[] {
  return draftsOf(userId)[name]?.fields ?? [];
}

/** No fields removes the draft. A browser holds one person's drafts: the last who typed in it. */
export function writeDraft(userId: number | undefined, name: string, fields: DraftField[]): void {
  const { [name]: earlier, ...drafts } = draftsOf(userId);
  if (userId === undefined || (!earlier && fields.length === 0)) return;
  if (fields.length > 0) drafts[name] = { at: Date.now(), fields };
  writeStored('localStorage', DRAFTS, { userId, drafts });
}

/** For the shell, when someone logs out: the computer may be shared. */
export function forgetDrafts(): void {
  writeStored('localStorage', DRAFTS, null);
}

/** What follows `prefix` in the name of a draft that was waiting when this component mounted. */
export function useWaitingDraft(prefix: string): string | undefined {
  const userId = useUser()?.id;
  const [name] = useState(() => Object.keys(draftsOf(userId)).find((n) => n.startsWith(prefix)));
  return name?.slice(prefix.length);
}

/** Whether a form's dialog is open. It starts open when a draft of this name is waiting. */
export function useFormDialog(draft: string): [boolean, (isOpen: boolean) => void] {
  const userId = useUser()?.id;
  return useState(() => readDraft(userId, draft).length > 0);
}
