import { formatInstant } from '@guildhall/rules/common/clubTime';
import { PALETTE, type Spot } from '@guildhall/rules/place/board';
import { useClub } from '@guildhall/sdk';
import { CopyField, Dialog, IconButton, Name } from '@guildhall/ui';
import { Link2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { Schemas } from '../api/api';
import { usePixelOrigin } from '../api/usePixelOrigin';
import styles from './PixelDetails.module.css';
import { linkTo } from './useCursor';

function Origin({ placed_at, placed_by }: Schemas['PlacePixelOrigin']): ReactNode {
  const { timeZone } = useClub();
  if (!placed_at) return 'Nobody has painted this yet';
  const when = formatInstant(placed_at, timeZone);
  if (!placed_by) return when;
  const name = <Name>{placed_by.name}</Name>;
  return (
    <>
      {placed_by.id ? <Link to={`/user/people/${placed_by.id}`}>{name}</Link> : name}, {when}
    </>
  );
}

interface PixelDetailsProps {
  spot: Spot | undefined;
  color: number | undefined;
}

/** Where the cursor is, who painted there, and a link to it. */
export function PixelDetails({ spot, color }: PixelDetailsProps): ReactNode {
  const origin = usePixelOrigin(spot, color);
  const [isSharing, setSharing] = useState(false);
  return (
    <div className={styles.details}>
      <p role="status" aria-label="Chosen pixel" className={styles.text}>
        <strong>
          {spot ? `${spot.x}, ${spot.y}: ${PALETTE[color ?? 0]?.name}` : 'Choose a pixel'}
        </strong>{' '}
        <span className={styles.origin}>
          {spot ? origin && <Origin {...origin} /> : 'See who placed it, or paint it yourself'}
        </span>
      </p>
      {spot && (
        <IconButton label="Link to this spot" icon={<Link2 />} onClick={() => setSharing(true)} />
      )}
      {spot && isSharing && (
        <Dialog title="Link to this spot" size="sm" onClose={() => setSharing(false)}>
          <CopyField label="Link" value={linkTo(spot)} />
        </Dialog>
      )}
    </div>
  );
}
