/** Finishes the sentence that starts with the field's name, or is null for a good colour. */
export function brandColorProblem(text: string): string | null {
  return /^#([0-9a-f]{3}){1,2}$/i.test(text) ? null : 'must be a hex code, such as #1f6feb';
}

/** Where the server has the colour tokens that follow from a good colour. */
export function brandStylesheetUrl(color: string): string {
  return `/media/brand/${color.slice(1).toLowerCase()}.css`;
}
