import { refuseAccess } from '@guildhall/rules/common/access';
import { allowanceAt, countdown, nextPixelAt } from '@guildhall/rules/place/allowance';
import { type Pixel, refuseFrozen } from '@guildhall/rules/place/board';
import { useHost, useNow, useSignedInUser, useToast } from '@guildhall/sdk';
import { useQueryClient } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';
import { PLACE_KEY } from './useLivePicture';

export interface Placing {
  pixelsLeft: number;
  maxPixels: number;
  /** The time to the next pixel, or null while the allowance is full. */
  wait: string | null;
  /** Why this person cannot place here at all, whatever they have left. */
  refusal: string | undefined;
  isPending: boolean;
  place(pixel: Pixel): void;
}

/** The allowance grows here by the server's own rule, so the countdown needs no calls. */
export function usePlacing(state: Schemas['PlaceState'], onPlaced: () => Promise<void>): Placing {
  const user = useSignedInUser();
  const toast = useToast();
  const queries = useQueryClient();
  const placing = api.useMutation('post', '/place/pixels', {
    async onSuccess(left) {
      await queries.cancelQueries({ queryKey: PLACE_KEY });
      queries.setQueryData(PLACE_KEY, (old) => old && { ...old, ...left });
      await onPlaced();
    },
    onError(error) {
      toast.failure(error, 'Failed to place the pixel');
      queries.invalidateQueries({ queryKey: PLACE_KEY });
    },
  });

  // The last tick may be older than the last answer, which would show a second too many.
  useNow(1000);
  const now = useHost().now();
  const pace = { secondsPerPixel: state.seconds_per_pixel, maxPixels: state.max_pixels };
  const answered = state.next_pixel_at && {
    pixels: state.pixels_left,
    since: new Date(Date.parse(state.next_pixel_at) - pace.secondsPerPixel * 1000),
  };
  const allowance = allowanceAt(now, answered || undefined, pace);
  const next = nextPixelAt(allowance, pace);

  return {
    pixelsLeft: allowance.pixels,
    maxPixels: pace.maxPixels,
    wait: next && countdown(now, next),
    refusal: (refuseAccess('guild', user) ?? refuseFrozen(state.frozen))?.message,
    isPending: placing.isPending,
    place: (pixel) => placing.mutate({ body: pixel }),
  };
}
