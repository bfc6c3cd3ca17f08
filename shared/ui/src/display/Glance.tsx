import { ChevronRight } from 'lucide-react';
import {
  Children,
  type ComponentProps,
  type ElementType,
  type ReactNode,
  useId,
  useState,
} from 'react';
import { Button } from '../actions/Button';
import { Skeleton } from '../feedback/Skeleton';
import type { Tone } from '../tokens/tone';
import { Emblem } from './Emblem';
import styles from './Glance.module.css';

/** As many as fit a cell of the home page. */
export const GLANCE_ROWS = 4;

interface GlanceProps {
  title: string;
  loading?: boolean;
  /** `GlanceRow`s. Those past the fourth wait behind a button. */
  children: ReactNode;
}

/** A short list of links, for the slot `home.mine`. It never grows by itself, so nothing jumps. */
export function Glance({ title, loading, children }: GlanceProps): ReactNode {
  const titleId = useId();
  const [isOpen, setOpen] = useState(false);
  const rows = loading ? [] : Children.toArray(children);
  const more = rows.length - GLANCE_ROWS;
  return (
    <section className={styles.glance} aria-labelledby={titleId} aria-busy={loading}>
      <header>
        <h3 id={titleId}>{loading ? 'Loading...' : title}</h3>
        {more > 0 && (
          <Button variant="ghost" size="sm" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {isOpen ? 'Fewer' : `${more} more`}
          </Button>
        )}
      </header>
      {loading ? (
        <Skeleton shape="card" height="14rem" />
      ) : (
        <ul className={styles.rows}>{isOpen ? rows : rows.slice(0, GLANCE_ROWS)}</ul>
      )}
    </section>
  );
}

interface GlanceRowProps<As> {
  /** A link component. */
  as: As;
  icon: ReactNode;
  tone: Tone;
  title: ReactNode;
  detail: ReactNode;
  badge?: ReactNode;
}

export function GlanceRow<As extends ElementType>({
  as,
  icon,
  tone,
  title,
  detail,
  badge,
  ...link
}: GlanceRowProps<As> & Omit<ComponentProps<As>, keyof GlanceRowProps<As>>): ReactNode {
  const Link: ElementType = as;
  return (
    <li>
      <Link className={styles.row} {...link}>
        <Emblem tone={tone}>{icon}</Emblem>
        <span className={styles.text}>
          <strong>{title}</strong> <small>{detail}</small>
        </span>{' '}
        {badge ?? <ChevronRight size={18} />}
      </Link>
    </li>
  );
}
