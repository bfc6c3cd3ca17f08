import { useEffect, useState } from 'react';

const PATIENCE_MS = 400;
const MINIMUM_SHOWN_MS = 1000;

/** Whether to show a loading screen. A quick answer never gets one, and one that shows never flickers. */
export function useLoadingScreen(isLoading: boolean): boolean {
  const [phase, setPhase] = useState<'hidden' | 'held' | 'released'>('hidden');
  if (phase === 'released' && !isLoading) setPhase('hidden');

  const isWaiting = isLoading && phase === 'hidden';
  useEffect(() => {
    if (!isWaiting) return undefined;
    const timer = setTimeout(() => setPhase('held'), PATIENCE_MS);
    return () => clearTimeout(timer);
  }, [isWaiting]);

  useEffect(() => {
    if (phase !== 'held') return undefined;
    const timer = setTimeout(() => setPhase('released'), MINIMUM_SHOWN_MS);
    return () => clearTimeout(timer);
  }, [phase]);

  return phase !== 'hidden';
}
