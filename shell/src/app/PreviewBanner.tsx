import { useStore } from '@guildhall/sdk';
import { ButtonLink } from '@guildhall/ui';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShell } from '../platform/shell/ShellContext';
import { Banner } from './Banner';

export function PreviewBanner(): ReactNode {
  const previewed = useStore(useShell().registry).remotes.find((remote) => remote.preview);
  if (!previewed?.preview) return null;

  const exit = (
    <ButtonLink href={previewed.preview.exitUrl} size="sm" variant="secondary">
      Exit preview
    </ButtonLink>
  );
  return (
    <Banner tone="warning" icon={<FlaskConical size={18} />} action={exit}>
      Previewing {previewed.name} {previewed.version}. Only you see it, but the data is real.
    </Banner>
  );
}
