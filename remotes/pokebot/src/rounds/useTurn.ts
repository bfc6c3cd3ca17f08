import {
  ApiError,
  describeError,
  readDraft,
  useSignedInUser,
  useToast,
  writeDraft,
} from '@guildhall/sdk';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Turn } from './gameRules';

const SHAKE_MS = 600;

/** Refusals which mean that the page was out of date, and is about to change under the player. */
const STALE_CODES = ['round_over', 'already_guessed'];

const JUDGED = [400, 409];

/**
 * `round` names the draft that keeps a guess until the server has judged it, as through a new
 * sign-in. `refresh` runs after a refusal, which may mean that the round has moved on.
 */
export function useTurn(
  round: string,
  send: (text: string) => Promise<void>,
  refresh: () => Promise<void>,
): Turn {
  const toast = useToast();
  const userId = useSignedInUser().id;
  const draft = `pokebot.guess.${round}`;
  const [unsent] = useState(() =>
    readDraft(userId, draft)
      .map(([, , typed]) => typed)
      .join(''),
  );
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isShaking, setIsShaking] = useState(false);
  const guess = useMutation({
    mutationFn: send,
    onMutate: (text) => writeDraft(userId, draft, [['guess', '', text]]),
    onSuccess: () => writeDraft(userId, draft, []),
    onError(error) {
      if (error instanceof ApiError && JUDGED.includes(error.status)) writeDraft(userId, draft, []);
      setIsShaking(true);
      if (error instanceof ApiError && STALE_CODES.includes(error.code)) toast.info(error.message);
      else setRefusal(describeError(error));
      void refresh();
    },
  });

  useEffect(() => {
    if (!isShaking) return undefined;
    const timer = setTimeout(() => setIsShaking(false), SHAKE_MS);
    return () => clearTimeout(timer);
  }, [isShaking]);

  return {
    unsent,
    submit(text, onAccepted) {
      if (guess.isPending) return;
      setRefusal(null);
      guess.mutate(text, { onSuccess: onAccepted });
    },
    isPending: guess.isPending,
    isShaking,
    refusal,
    clearRefusal: () => setRefusal(null),
  };
}
