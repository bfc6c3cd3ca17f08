import { ApiError, describeError, useToast } from '@guildhall/sdk';
import { useMutation } from '@tanstack/react-query';
import { useEffect, useState } from 'react';
import type { Turn } from './gameRules';

const SHAKE_MS = 600;

/** Refusals which mean that the page was out of date, and is about to change under the player. */
const STALE_CODES = ['round_over', 'already_guessed'];

/** `refresh` runs after a refusal, which may mean that the round has moved on. */
export function useTurn(send: (text: string) => Promise<void>, refresh: () => Promise<void>): Turn {
  const toast = useToast();
  const [refusal, setRefusal] = useState<string | null>(null);
  const [isShaking, setIsShaking] = useState(false);
  const guess = useMutation({
    mutationFn: send,
    onError(error) {
      console.warn(error);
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
