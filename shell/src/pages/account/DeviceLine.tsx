import { Badge, IconRow } from '@guildhall/ui';
import { Laptop, Smartphone } from 'lucide-react';
import type { ReactNode } from 'react';

const HANDHELDS = ['Android', 'iPhone', 'iPad'];

interface DeviceLineProps {
  name: string;
  platform?: string | null;
  isThisDevice: boolean;
  /** Its button. */
  end: ReactNode;
  /** When it was added and used. */
  children: ReactNode;
}

/** A device that is logged in, or that gets pushes. */
export function DeviceLine({ name, platform, isThisDevice, ...row }: DeviceLineProps): ReactNode {
  const icon = HANDHELDS.includes(platform ?? '') ? <Smartphone /> : <Laptop />;
  const title = (
    <>
      {name} {isThisDevice && <Badge tone="success">This device</Badge>}
    </>
  );
  return <IconRow {...row} icon={icon} tone="accent" title={title} />;
}
