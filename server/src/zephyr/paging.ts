export const PAGE_SIZE = 10;

/** An empty list still has one page. */
export function pageCount(total: number, size = PAGE_SIZE): number {
  return Math.max(1, Math.ceil(total / size));
}
