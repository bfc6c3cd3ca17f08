import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { IconButton } from '../actions/IconButton';
import { returnToTop } from '../focus/regions';
import styles from './Pagination.module.css';

type PageSlot = number | 'gap-before' | 'gap-after';

const SLOTS = 7;

function range(from: number, to: number): number[] {
  return Array.from({ length: to - from + 1 }, (_, index) => from + index);
}

/** The first page, the last and the current one's neighbours, in a row that keeps its width. */
function pageWindow(page: number, pages: number): PageSlot[] {
  if (pages <= SLOTS) return range(1, pages);
  if (page <= 4) return [...range(1, 5), 'gap-after', pages];
  if (page >= pages - 3) return [1, 'gap-before', ...range(pages - 4, pages)];
  return [1, 'gap-before', page - 1, page, page + 1, 'gap-after', pages];
}

interface PaginationProps {
  /** Counted from 1. */
  page: number;
  pages: number;
  onChange: (page: number) => void;
  label?: string;
}

/** Renders nothing when there is only one page. */
export function Pagination({
  page,
  pages,
  onChange,
  label = 'Pagination',
}: PaginationProps): ReactNode {
  if (pages <= 1) return null;

  function turnTo(next: number, { currentTarget }: MouseEvent): void {
    onChange(next);
    returnToTop(currentTarget);
  }

  return (
    <nav aria-label={label} className={styles.pagination}>
      <IconButton
        label="Previous page"
        variant="secondary"
        size="sm"
        icon={<ChevronLeft />}
        aria-disabled={page <= 1}
        onClick={(event) => turnTo(page - 1, event)}
      />
      {pageWindow(page, pages).map((slot) =>
        typeof slot === 'number' ? (
          <button
            key={slot}
            type="button"
            aria-label={`Page ${slot}`}
            aria-current={slot === page ? 'page' : undefined}
            className={styles.page}
            onClick={(event) => turnTo(slot, event)}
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
        onClick={(event) => turnTo(page + 1, event)}
      />
    </nav>
  );
}
