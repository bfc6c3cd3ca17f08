import type { ComponentType, ReactNode } from 'react';

/** Loads a component together with TanStack Query, which stays out of the shell's first script. */
export async function withApi(load: () => Promise<ComponentType>): Promise<ReactNode> {
  const [Content, { ApiScope }] = await Promise.all([load(), import('./ApiScope')]);
  return (
    <ApiScope>
      <Content />
    </ApiScope>
  );
}
