import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode, RefObject } from 'react';
import { IconButton } from '../actions/IconButton';
import { focusRegion } from '../focus/focusRegion';
import styles from './Pagination.module.css';
import { pageWindow } from './pageWindow';

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
  label?: string;
  /** What holds the pages. Turning one brings its top into view, and the focus with it. */
  list?: RefObject<HTMLElement | null>;
}

/** Renders nothing when there is only one page. */
export function Pagination({
  page,
  pages,
  onChange,
  label = 'Pagination',
  list,
}: PaginationProps): ReactNode {
  if (pages <= 1) return null;

  function turnTo(next: number): void {
    onChange(next);
    if (!list?.current) return;
    focusRegion(list.current);
    list.current.scrollIntoView();
  }

  return (
    <nav aria-label={label} className={styles.pagination}>
      <IconButton
        label="Previous page"
        variant="secondary"
        size="sm"
        icon={<ChevronLeft />}
        aria-disabled={page <= 1}
        onClick={() => turnTo(page - 1)}
      />
      {pageWindow(page, pages).map((slot) =>
        typeof slot === 'number' ? (
          <button
            key={slot}
            type="button"
            aria-label={`Page ${slot}`}
            aria-current={slot === page ? 'page' : undefined}
            className={styles.page}
            onClick={() => turnTo(slot)}
          >
            {slot}
          </button>
        ) : (
          <span key={slot} aria-hidden className={styles.gap}>
            …
          </span>
        ),
      )}
      <IconButton
        label="Next page"
        variant="secondary"
        size="sm"
        icon={<ChevronRight />}
        aria-disabled={page >= pages}
        onClick={() => turnTo(page + 1)}
      />
    </nav>
  );
}
