import { useState } from 'react';

interface ImageSource {
  /** Undefined when there is no image, or it failed to load. */
  src: string | undefined;
  onError: () => void;
}

/** Remembers which address failed, so that a new one gets its own try. */
export function useImageSource(src: string | null | undefined): ImageSource {
  const [failed, setFailed] = useState<typeof src>();
  return { src: src && src !== failed ? src : undefined, onError: () => setFailed(src) };
}
