import { useToast } from '@guildhall/sdk';
import { Button, type ButtonProps } from '@guildhall/ui';
import { Link2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../platform/api/api';

export function ConnectDiscordButton(props: Pick<ButtonProps, 'variant' | 'children'>): ReactNode {
  const toast = useToast();
  const connecting = api.useMutation('get', '/user/connect-discord', {
    onSuccess: ({ connect_url }) => window.location.assign(connect_url),
    onError(error) {
      toast.failure(error, 'Failed to initialize Discord connection. Please try again.');
    },
  });
  return (
    <Button
      {...props}
      icon={<Link2 />}
      pending={connecting.isPending}
      onClick={() => connecting.mutate({})}
    />
  );
}
