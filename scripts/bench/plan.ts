/** The command line's options. */
export interface Plan {
  runs: number;
  /** Names of browser measures. Without it, all are taken. */
  only?: string[];
}
