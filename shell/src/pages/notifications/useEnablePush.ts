import { useInvalidate, useSignedInUser } from '@guildhall/sdk';
import { type UseMutationResult, useMutation } from '@tanstack/react-query';
import { enablePush } from './push/enablePush';

export function useEnablePush(): UseMutationResult<void, Error, void> {
  const { id } = useSignedInUser();
  const invalidate = useInvalidate();
  return useMutation({
    mutationFn: () => enablePush(id),
    onSuccess: () => invalidate('/notifications/devices'),
  });
}
