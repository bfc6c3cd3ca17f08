import { type ReactNode, Suspense } from 'react';
import { Route, Routes } from 'react-router';
import { ApiProvider } from '../api/ApiProvider';
import type { Host } from '../contract';
import { HostRouter } from '../host/HostRouter';

interface TestProvidersProps {
  host: Host;
  route?: string;
  children: ReactNode;
}

/** The providers that a mounted remote has. */
export function TestProviders({ host, route = '*', children }: TestProvidersProps): ReactNode {
  return (
    <HostRouter host={host}>
      <ApiProvider>
        <Routes>
          <Route path={route} element={<Suspense>{children}</Suspense>} />
        </Routes>
      </ApiProvider>
    </HostRouter>
  );
}
