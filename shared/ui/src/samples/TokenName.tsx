import type { ReactNode } from 'react';

/** A token's name, and its value where that is the same in both themes. */
export function TokenName({ token }: { token: string }): ReactNode {
  const value = getComputedStyle(document.documentElement).getPropertyValue(token);
  const isThemed = value.includes('#');
  return (
    <code>
      {token} {!isThemed && <span style={{ color: 'var(--color-text-muted)' }}>{value}</span>}
    </code>
  );
}
