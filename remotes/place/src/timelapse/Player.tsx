import { formatNumber } from '@guildhall/rules/common/counted';
import type { Size } from '@guildhall/rules/place/board';
import { IconButton, Stack } from '@guildhall/ui';
import { Pause, Play } from 'lucide-react';
import { type ReactNode, useEffect, useMemo, useState } from 'react';
import { DownloadButton } from '../picture/DownloadButton';
import { Viewport } from '../picture/Viewport';
import styles from './Player.module.css';
import { countSteps, pictureAfter } from './timelapse';

const LONGEST_MS = 15_000;
const SLOWEST_STEP_MS = 150;

interface PlayerProps extends Size {
  timelapse: ArrayBuffer;
  /** Otherwise it opens on the finished picture. */
  autoPlay?: boolean;
}

export function Player({ timelapse, width, height, autoPlay = false }: PlayerProps): ReactNode {
  const total = countSteps(timelapse);
  /** The step that playing started from, or null while paused. */
  const [from, setFrom] = useState(() =>
    autoPlay && !matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : null,
  );
  const [reached, setReached] = useState(from ?? Number.POSITIVE_INFINITY);
  const steps = Math.min(reached, total);
  const picture = useMemo(
    () => pictureAfter(timelapse, { width, height }, steps),
    [timelapse, width, height, steps],
  );

  useEffect(() => {
    if (from === null) return undefined;
    const started = performance.now();
    const stepMs = Math.min(SLOWEST_STEP_MS, LONGEST_MS / total);
    let frame = requestAnimationFrame(function advance() {
      const next = from + Math.floor((performance.now() - started) / stepMs);
      setReached(next);
      if (next < total) frame = requestAnimationFrame(advance);
      else setFrom(null);
    });
    return () => cancelAnimationFrame(frame);
  }, [from, total]);

  const progress = `${formatNumber(steps)} of ${formatNumber(total)} pixels`;
  return (
    <Stack gap={3} className={styles.player}>
      <div className={styles.controls}>
        {from === null ? (
          <IconButton
            label="Play"
            variant="primary"
            icon={<Play />}
            onClick={() => setFrom(steps < total ? steps : 0)}
          />
        ) : (
          <IconButton
            label="Pause"
            variant="primary"
            icon={<Pause />}
            onClick={() => setFrom(null)}
          />
        )}
        <div className={styles.progress}>
          <input
            type="range"
            aria-label="Progress"
            aria-valuetext={progress}
            max={total}
            value={steps}
            onChange={(event) => {
              setFrom(null);
              setReached(event.target.valueAsNumber);
            }}
          />
          <span aria-hidden>{progress}</span>
        </div>
        <DownloadButton picture={picture} />
      </div>
      <Viewport picture={picture} role="group" aria-label="The picture" />
    </Stack>
  );
}
