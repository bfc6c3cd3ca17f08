import type { Spot } from '@guildhall/rules/place/board';
import { useSettled } from '@guildhall/ui';
import { skipToken, useQuery } from '@tanstack/react-query';
import { api, bodyOf, type Schemas } from './api';

const PAUSE_MS = 150;

/** Who placed a pixel. It is asked once the cursor rests, and again when the colour changes. */
export function usePixelOrigin(
  spot: Spot | undefined,
  color: number | undefined,
): Schemas['PlacePixelOrigin'] | undefined {
  const pixel = `${spot?.x} ${spot?.y} ${color}`;
  const isResting = useSettled(pixel, PAUSE_MS) === pixel;
  return useQuery({
    queryKey: ['get', '/place/pixels', pixel],
    queryFn: spot
      ? () => bodyOf(api.client.GET('/place/pixels', { params: { query: spot } }))
      : skipToken,
    enabled: isResting,
    gcTime: 0,
  }).data;
}
