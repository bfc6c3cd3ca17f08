import { moderates } from '@guildhall/rules/common/access';
import { areaBetween, PALETTE, type Spot } from '@guildhall/rules/place/board';
import { useSignedInUser } from '@guildhall/sdk';
import { Card, Stack } from '@guildhall/ui';
import { type KeyboardEvent, type ReactNode, useId, useState } from 'react';
import type { Schemas } from '../api/api';
import { ModeratorTools } from '../moderation/ModeratorTools';
import { colorAt, type Picture } from '../picture/picture';
import { Viewport } from '../picture/Viewport';
import { Palette } from './Palette';
import { PixelDetails } from './PixelDetails';
import { PlaceButton } from './PlaceButton';
import styles from './Studio.module.css';
import { useCursor } from './useCursor';
import { usePlacing } from './usePlacing';

const LONG_STEP = 10;
const KEY_ZOOM = 1.6;

interface StudioProps {
  state: Schemas['PlaceState'];
  picture: Picture;
  /** Brings the picture up to date, for when the live stream is down. */
  catchUp(): Promise<void>;
}

/** The board, and all that is done to it. */
export function Studio({ state, picture, catchUp }: StudioProps): ReactNode {
  const user = useSignedInUser();
  const keysId = useId();
  const placing = usePlacing(state, catchUp);
  const { frame, spot, tap, step } = useCursor(picture);
  const [color, setColor] = useState<number>();
  /** While a moderator marks an area, its first corner. The cursor is the other. */
  const [corner, setCorner] = useState<Spot>();
  const outline = spot && areaBetween(corner ?? spot, spot);
  const draft = spot && color !== undefined && !corner ? { ...spot, color } : undefined;
  const showing = spot && colorAt(picture, spot);
  const isDrawn = draft && showing === draft.color;
  const mayPlace = draft && !isDrawn && !placing.refusal && placing.pixelsLeft > 0;
  const place = mayPlace ? () => placing.place(draft) : undefined;

  function onKeyDown(event: KeyboardEvent): void {
    if (event.target !== event.currentTarget || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const far = event.shiftKey ? LONG_STEP : 1;
    const actions: Record<string, () => void> = {
      ArrowLeft: () => step(-far, 0),
      ArrowRight: () => step(far, 0),
      ArrowUp: () => step(0, -far),
      ArrowDown: () => step(0, far),
      Enter: () => place?.(),
      ' ': () => place?.(),
      c: () => setColor(((color ?? -1) + 1) % PALETTE.length),
      C: () => setColor((color || PALETTE.length) - 1),
      '+': () => frame.current?.zoomBy(KEY_ZOOM),
      '=': () => frame.current?.zoomBy(KEY_ZOOM),
      '-': () => frame.current?.zoomBy(1 / KEY_ZOOM),
      Escape: () => setCorner(undefined),
    };
    const action = actions[event.key];
    if (action) event.preventDefault();
    action?.();
  }

  return (
    <div className={styles.studio}>
      <Viewport
        ref={frame}
        picture={picture}
        outline={outline}
        preview={placing.refusal ? undefined : draft}
        role="application"
        aria-label={`The board, ${picture.width} by ${picture.height} pixels`}
        aria-describedby={keysId}
        tabIndex={0}
        onKeyDown={onKeyDown}
        onTap={(point) => tap(point, !corner)}
      />
      <Stack gap={3}>
        <Card padding="sm" className={styles.tools}>
          <PixelDetails spot={spot} color={showing} />
          <Palette color={color} onChange={setColor} />
          <PlaceButton placing={placing} color={color} isDrawn={isDrawn} onPlace={place} />
        </Card>
        {moderates(user) && (
          <ModeratorTools
            isFrozen={state.frozen}
            spot={spot}
            color={showing}
            area={corner && outline}
            onMark={setCorner}
            onReverted={catchUp}
          />
        )}
        <p id={keysId} className={styles.keys}>
          On the board, the arrow keys move, ten at a time with <kbd>Shift</kbd>. <kbd>C</kbd>{' '}
          changes the colour, <kbd>Enter</kbd> places it, and <kbd>+</kbd> and <kbd>−</kbd> zoom.
        </p>
      </Stack>
    </div>
  );
}
