/** How long the settings pages show the result of a change. */
export const STATUS_MS = 3000;
