import { useStore, useUser } from '@guildhall/sdk';
import type { Tone } from '@guildhall/ui';
import { ButtonLink } from '@guildhall/ui';
import { Ban, FlaskConical, WifiOff } from 'lucide-react';
import type { ReactNode } from 'react';
import { useIsOnline } from '../platform/browser/presence';
import { Link } from '../platform/routing/Link';
import { useShell } from '../platform/shell/ShellContext';
import styles from './Banner.module.css';

interface BannerProps {
  tone: Tone;
  icon: ReactNode;
  action?: ReactNode;
  children: ReactNode;
}

/** A strip under the navigation bar, for what holds on every page. */
export function Banner({ tone, icon, action, children }: BannerProps): ReactNode {
  return (
    <div role="status" className={styles.banner} data-tone={tone}>
      {icon}
      <span>{children}</span>
      {action}
    </div>
  );
}

export function OfflineBanner(): ReactNode {
  if (useIsOnline()) return null;
  return (
    <Banner tone="info" icon={<WifiOff size={18} />}>
      No connection. What you see may be out of date.
    </Banner>
  );
}

export function SuspensionBanner(): ReactNode {
  if (!useUser()?.suspension) return null;
  const why = (
    <ButtonLink as={Link} to="/user/suspension" size="sm" variant="secondary">
      Read Why
    </ButtonLink>
  );
  return (
    <Banner tone="danger" icon={<Ban size={18} />} action={why}>
      Your account is suspended.
    </Banner>
  );
}

export function PreviewBanner(): ReactNode {
  const previewed = useStore(useShell().registry).remotes.find((remote) => remote.preview);
  if (!previewed?.preview) return null;

  const exit = (
    <ButtonLink href={previewed.preview.exitUrl} size="sm" variant="secondary">
      Exit Preview
    </ButtonLink>
  );
  return (
    <Banner tone="warning" icon={<FlaskConical size={18} />} action={exit}>
      Previewing {previewed.name} {previewed.version}. Only you see it, but the data is real.
    </Banner>
  );
}
