import { useStore, useToast } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { FlaskConical } from 'lucide-react';
import type { ReactNode } from 'react';
import { Banner } from '../app/Banner';
import { useShell } from '../app/ShellContext';

export function PreviewBanner(): ReactNode {
  const { registry, client } = useShell();
  const toast = useToast();
  const previewed = useStore(registry).remotes.find((remote) => remote.preview);
  if (!previewed) return null;

  function exit(): void {
    client.DELETE('/releases/preview').then(
      () => location.reload(),
      (error) => toast.failure(error, 'Failed to end the preview'),
    );
  }

  return (
    <Banner
      tone="warning"
      icon={<FlaskConical size={18} />}
      action={
        <Button size="sm" variant="secondary" onClick={exit}>
          Exit preview
        </Button>
      }
    >
      Previewing {previewed.name} {previewed.version}. Only you see it, but the data is real.
    </Banner>
  );
}
