import { type ReactNode, useState } from 'react';
import styles from './PartnerAvatar.module.css';

export function PartnerAvatar({ src }: { src: string }): ReactNode {
  const [failedSrc, setFailedSrc] = useState<string>();
  if (src === failedSrc) return <span className={styles.avatar}>No Avatar</span>;
  return (
    <img src={src} alt="Your avatar" className={styles.avatar} onError={() => setFailedSrc(src)} />
  );
}
