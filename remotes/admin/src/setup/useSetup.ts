import { useHost, useInvalidate, useLive, useToast } from '@guildhall/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { api, type Schemas } from '../api/api';

declare module '@guildhall/sdk/contract' {
  interface User {
    /** Of an admin whose club has not put its checklist away. */
    isSettingUp?: boolean;
  }
}

export type Step = Schemas['Setup']['steps'][number];

export function isOpen(step: Step): boolean {
  return !step.is_done && !step.is_skipped;
}

export function useSetup(): UseQueryResult<Schemas['Setup'], unknown> {
  useLive('club', ['/admin/setup']);
  // Steps are done in other apps, which do not say so.
  return api.useQuery(
    'get',
    '/admin/setup',
    {},
    { refetchOnMount: 'always', refetchOnWindowFocus: 'always' },
  );
}

type Choice = Pick<Schemas['ClubSettingsChange'], 'setup_skipped' | 'setup_hidden'>;

export function useSetupChoice(): { choose(choice: Choice): void; isPending: boolean } {
  const { session } = useHost();
  const toast = useToast();
  const invalidate = useInvalidate();
  const { mutate, isPending } = api.useMutation('patch', '/admin/settings', {
    onSuccess: () => Promise.allSettled([invalidate('/admin/setup'), session.refresh()]),
    onError: (error) => toast.failure(error, 'Failed to change the checklist'),
  });
  return { choose: (body) => mutate({ body }), isPending };
}
