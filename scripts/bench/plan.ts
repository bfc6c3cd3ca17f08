/** The command line's options. */
export interface Plan {
  runs: number;
  /** Names of browser measures. Without it, all are taken. */
  only?: string[];
  /** Limits the loads and moves to these pages. */
  routes?: string[];
}
