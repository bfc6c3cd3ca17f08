import { WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsOnline } from '../platform/browser/useIsOnline';
import { Banner } from './Banner';

export function OfflineBanner(): ReactNode {
  if (useIsOnline()) return null;
  return (
    <Banner tone="info" icon={<WifiOff size={18} />}>
      No connection. What you see may be out of date.
    </Banner>
  );
}
