import type { ReactNode } from 'react';
import type { Tone } from '../tokens/tone';
import styles from './PageHeader.module.css';

interface PageHeaderProps {
  title: ReactNode;
  subtitle?: ReactNode;
  /** A word or two above the title, such as the app's name. */
  eyebrow?: ReactNode;
  /** A `BackLink`. */
  back?: ReactNode;
  actions?: ReactNode;
  /** Sets the header on a coloured banner, for an app's front pages. */
  hero?: boolean;
  tone?: Tone;
  /** An `Illustration` or a `Sprite` beside the title. */
  art?: ReactNode;
  children?: ReactNode;
}

/** Holds the page's one `h1`. */
export function PageHeader({
  title,
  subtitle,
  eyebrow,
  back,
  actions,
  hero,
  tone = 'primary',
  art,
  children,
}: PageHeaderProps): ReactNode {
  return (
    <header className={styles.header} data-tone={tone}>
      {back}
      <div className={hero ? styles.hero : styles.plain}>
        <div className={styles.text}>
          {eyebrow && <p className={styles.eyebrow}>{eyebrow}</p>}
          <h1>{title}</h1>
          {subtitle && <p className={styles.subtitle}>{subtitle}</p>}
          {children}
        </div>
        {art && <div className={styles.art}>{art}</div>}
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
    </header>
  );
}
