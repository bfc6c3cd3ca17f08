interface ChosenPage {
  page: number;
  pages: number;
  offset: number;
}

/** A page past the end gives the last one, since a list can shrink while it is being read. */
export function choosePage(wanted: number, rows: number, size: number): ChosenPage {
  const pages = Math.max(1, Math.ceil(rows / size));
  const page = Math.min(wanted, pages);
  return { page, pages, offset: (page - 1) * size };
}
