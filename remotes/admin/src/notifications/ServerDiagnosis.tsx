import { describeError } from '@guildhall/sdk';
import { Alert, Skeleton } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { Figures } from '../layout/Figures';
import { RECHECK_PENDING_MS } from './recheck';

export function ServerDiagnosis(): ReactNode {
  const { data, error } = api.useQuery('get', '/admin/push', undefined, {
    refetchInterval: ({ state }) => (state.data?.pushes.pending ? RECHECK_PENDING_MS : false),
  });
  if (!data && !error) return <Skeleton shape="card" height={96} />;
  if (!data) {
    return <Alert tone="warning">{describeError(error, 'Failed to check the server')}</Alert>;
  }
  return (
    <>
      <Figures
        of={{
          'Your devices': data.own_devices,
          'All devices': data.devices,
          Subscribers: data.users_with_devices,
          'Sent, 24 h': data.pushes.sent,
          'Failed, 24 h': data.pushes.failed,
          Waiting: data.pushes.pending,
        }}
      />
      {data.contact === null && data.devices > 0 && (
        <Alert tone="warning">
          Apple may refuse pushes until the server has an https <code>PUBLIC_URL</code> or a{' '}
          <code>PUSH_CONTACT</code>.
        </Alert>
      )}
    </>
  );
}
