/** The server announces nothing when a push goes out, so views of waiting pushes ask again. */
export const RECHECK_PENDING_MS = 3000;
