import { useToast } from '@guildhall/sdk';
import { Button, Cluster, EmptyState, Stack } from '@guildhall/ui';
import { BellOff, BellPlus } from 'lucide-react';
import type { ReactNode } from 'react';
import { STATUS_MS } from '../account/statusMs';
import styles from './DeviceList.module.css';
import { type Device, DeviceRow } from './DeviceRow';
import { pushObstacle, useEnablePush } from './push';

export function DeviceList({ devices }: { devices: Device[] }): ReactNode {
  const toast = useToast();
  const enabling = useEnablePush();
  const isEmpty = devices.length === 0;

  function register(): void {
    enabling.mutate(undefined, {
      onSuccess: () => toast.success('Device successfully registered!', STATUS_MS),
      onError: (error) => toast.failure(error, 'Failed to register device. Please try again.'),
    });
  }

  return (
    <>
      {isEmpty ? (
        <EmptyState compact level={3} icon={<BellOff />} title="No devices registered">
          Register this one to hear from the club while the app is closed.
        </EmptyState>
      ) : (
        <Stack as="ul">
          {devices.map((device) => (
            <DeviceRow key={device.id} device={device} />
          ))}
        </Stack>
      )}
      <Cluster className={isEmpty ? styles.centred : undefined}>
        <Button
          variant={isEmpty ? 'primary' : 'secondary'}
          icon={<BellPlus />}
          pending={enabling.isPending}
          disabledReason={pushObstacle()}
          onClick={register}
        >
          {isEmpty ? 'Register This Device' : 'Register Another Device'}
        </Button>
      </Cluster>
    </>
  );
}
