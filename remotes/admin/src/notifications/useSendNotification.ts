import { useInvalidate } from '@guildhall/sdk';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';

export type Addressee = 'everyone' | { id: number; username: string };

type Written = Schemas['WrittenNotification'];

async function send(to: Addressee, body: Written): Promise<void> {
  const { data } =
    to === 'everyone'
      ? await api.client.POST('/admin/users/notification', { body })
      : await api.client.POST('/admin/users/notification/user/{id}', {
          params: { path: { id: to.id } },
          body,
        });
  if (!data?.success) throw new Error('The server did not deliver it.');
}

export function useSendNotification(to: Addressee): UseMutationResult<void, Error, Written> {
  const invalidate = useInvalidate();
  return useMutation({
    mutationFn: (body: Written) => send(to, body),
    onSuccess() {
      void invalidate('/admin/push', '/admin/deliveries', '/admin/audit');
    },
  });
}
