import { PALETTE } from '@guildhall/rules/place/board';
import { Button, VisuallyHidden } from '@guildhall/ui';
import { Paintbrush } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './PlaceButton.module.css';
import type { Placing } from './usePlacing';

interface PlaceButtonProps {
  placing: Placing;
  color: number | undefined;
  /** The chosen pixel has the chosen colour already. */
  isDrawn: boolean | undefined;
  /** Missing while nothing can be placed. */
  onPlace: (() => void) | undefined;
}

function labelOf({ placing, color, isDrawn, onPlace }: PlaceButtonProps): string {
  const name = color === undefined ? undefined : PALETTE[color]?.name.toLowerCase();
  if (placing.refusal) return 'Place';
  if (placing.pixelsLeft === 0) return 'No pixels left';
  if (!name) return 'Choose a colour';
  if (isDrawn) return `This pixel is ${name}`;
  return onPlace ? `Place ${name}` : 'Choose a pixel';
}

export function PlaceButton(props: PlaceButtonProps): ReactNode {
  const { placing, color, onPlace } = props;
  const { pixelsLeft, maxPixels, wait, refusal, isPending } = placing;
  return (
    <div className={styles.placing}>
      <Button
        fullWidth
        icon={<Paintbrush />}
        pending={isPending}
        aria-disabled={!onPlace}
        disabledReason={refusal}
        onClick={onPlace}
      >
        {labelOf(props)}
      </Button>
      {!refusal && (
        <p className={styles.allowance}>
          <strong aria-live="polite" aria-atomic>
            {pixelsLeft} of {maxPixels} pixels left
          </strong>
          {wait && <span role="timer">Next in {wait}</span>}
        </p>
      )}
      <VisuallyHidden aria-live="polite">
        {color !== undefined && `Painting in ${PALETTE[color]?.name}`}
      </VisuallyHidden>
    </div>
  );
}
