import { atom } from 'jotai';
import type { ClubEvent } from '../../api/types';

type ModerationTask =
  { kind: 'create'; event?: undefined } | { kind: 'edit' | 'delete' | 'confirm'; event: ClubEvent };

/**
 * The dialog that a moderator has open. It belongs to the page and not to a card, which a live
 * update may move or remove while they type.
 */
export const moderationTaskAtom = atom<ModerationTask | null>(null);

moderationTaskAtom.onMount = (setTask) => () => setTask(null);
