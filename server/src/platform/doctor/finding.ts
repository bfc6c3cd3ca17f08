export interface Finding {
  /** A `problem` stops the club from working; with a `warning`, part of it may surprise. */
  level: 'ok' | 'warning' | 'problem';
  message: string;
  /** What to do about it. */
  mend?: string;
}

export function ok(message: string): Finding {
  return { level: 'ok', message };
}

export function warning(message: string, mend: string): Finding {
  return { level: 'warning', message, mend };
}

export function problem(message: string, mend: string): Finding {
  return { level: 'problem', message, mend };
}
