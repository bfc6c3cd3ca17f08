/** For a list that sets no size of its own. */
export const PAGE_SIZE = 10;

interface ChosenPage {
  page: number;
  pages: number;
  offset: number;
}

/** An empty list still has one page. */
export function pageCount(rows: number, size = PAGE_SIZE): number {
  return Math.max(1, Math.ceil(rows / size));
}

/** A page past the end gives the last one, since a list can shrink while it is being read. */
export function choosePage(wanted: number, rows: number, size: number): ChosenPage {
  const pages = pageCount(rows, size);
  const page = Math.min(wanted, pages);
  return { page, pages, offset: (page - 1) * size };
}
