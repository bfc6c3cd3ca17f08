import { ApiProvider } from '@guildhall/sdk';
import { type ReactNode, Suspense } from 'react';

export function ApiScope({ children }: { children: ReactNode }): ReactNode {
  return (
    <ApiProvider>
      <Suspense>{children}</Suspense>
    </ApiProvider>
  );
}
