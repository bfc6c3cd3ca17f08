import { checkInRule } from '@guildhall/rules/zephyr/wording';
import { useClub } from '@guildhall/sdk';
import { Name } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { QrCode } from '../../codes/QrCode';
import { useRules } from '../../training/rules';
import styles from './Poster.module.css';

/** All that is printed of its page. */
export function Poster(): ReactNode {
  const address = `${window.location.origin}/zephyr/check-in`;
  return (
    <figure className={styles.poster}>
      <Name>{useClub().name}</Name>
      <strong>Scan to check in</strong>
      <QrCode address={address} label={`QR code of ${address}`} />
      <figcaption>
        <p translate="no">{address}</p>
        <p>{checkInRule(useRules())}</p>
      </figcaption>
    </figure>
  );
}
