/** A colour with a meaning. `data-tone` on an element hands it the `--tone*` variables. */
export type Tone = 'neutral' | 'primary' | 'accent' | 'success' | 'warning' | 'danger' | 'info';
