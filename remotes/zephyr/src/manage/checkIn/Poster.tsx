import { checkInRule } from '@guildhall/rules/zephyr/wording';
import { useClub } from '@guildhall/sdk';
import { Name } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { encode } from 'uqr';
import { useRules } from '../../training/rules';
import styles from './Poster.module.css';

function QrCode({ address }: { address: string }): ReactNode {
  const { data, size } = encode(address, { ecc: 'M', border: 4 });
  const squares = data.flatMap((row, y) =>
    row.flatMap((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : [])),
  );
  return (
    <svg
      role="img"
      aria-label={`QR code of ${address}`}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}

/** All that is printed of its page. */
export function Poster(): ReactNode {
  const address = `${window.location.origin}/zephyr/check-in`;
  return (
    <figure className={styles.poster}>
      <Name>{useClub().name}</Name>
      <strong>Scan to check in</strong>
      <QrCode address={address} />
      <figcaption>
        <p translate="no">{address}</p>
        <p>{checkInRule(useRules())}</p>
      </figcaption>
    </figure>
  );
}
