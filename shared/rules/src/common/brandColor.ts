/** Finishes the sentence that starts with the field's name, or is null for a good colour. */
export function brandColorProblem(text: string): string | null {
  return /^#([0-9a-f]{3}){1,2}$/i.test(text) ? null : 'must be a hex code, such as #1f6feb';
}

/** Where the server has the colour tokens that follow from a good colour. */
export function brandStylesheetUrl(color: string): string {
  return `/media/brand/${color.slice(1).toLowerCase()}.css`;
}

/**
 * A script for a page that cannot ask for the club's colour, as when the network or the database is
 * away. It adds the stylesheet whose address the shell stored.
 */
export const RECALL_BRAND = `try {
  const href = JSON.parse(localStorage['guildhall.brandSheet']);
  document.head.append(Object.assign(document.createElement('link'), { rel: 'stylesheet', href }));
} catch {}`;
