import { Alert, Loaded } from '@guildhall/ui';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import { Figures } from '../layout/Figures';
import { RECHECK_PENDING_MS } from './recheck';

export function ServerDiagnosis(): ReactNode {
  const query = api.useQuery('get', '/admin/push', undefined, {
    refetchInterval: ({ state }) => (state.data?.pushes.pending ? RECHECK_PENDING_MS : false),
  });
  return (
    <Loaded query={query} compact level={3} title="Failed to check the server" height={96}>
      {(data) => (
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
      )}
    </Loaded>
  );
}
