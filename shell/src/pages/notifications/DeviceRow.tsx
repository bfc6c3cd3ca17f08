import { dateFormat } from '@guildhall/rules/common/dateFormat';
import { useClub, useInvalidate, useToast } from '@guildhall/sdk';
import { ConfirmDialog, IconButton } from '@guildhall/ui';
import { Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../../platform/api/api';
import type { components } from '../../platform/api/schema.gen';
import { rememberedDevice } from '../../platform/pwa/rememberedDevice';
import { DeviceLine } from '../account/DeviceLine';
import { STATUS_MS } from '../account/statusMs';

export type Device = components['schemas']['PushDevice'];

export function DeviceRow({ device }: { device: Device }): ReactNode {
  const { id, endpoint, platform, created_at, last_used } = device;
  const { timeZone } = useClub();
  const toast = useToast();
  const invalidate = useInvalidate();
  const [isConfirming, setIsConfirming] = useState(false);

  const name = platform ? `${browserName(endpoint)} on ${platform}` : browserName(endpoint);
  const isThisDevice = rememberedDevice.read()?.endpoint === endpoint;
  const dates = dateFormat({ dateStyle: 'medium', timeZone });

  const removing = api.useMutation('delete', '/notifications/devices/{id}', {
    onSuccess() {
      if (isThisDevice) rememberedDevice.write(null);
      toast.success('Device successfully removed!', STATUS_MS);
    },
    onError: (error) => toast.failure(error, 'Failed to remove device. Please try again.'),
    async onSettled() {
      await invalidate('/notifications/devices');
      setIsConfirming(false);
    },
  });

  return (
    <li>
      <DeviceLine
        name={name}
        platform={platform}
        isThisDevice={isThisDevice}
        end={
          <IconButton
            label={`Remove ${name}`}
            icon={<Trash2 />}
            onClick={() => setIsConfirming(true)}
          />
        }
      >
        Added {dates.format(new Date(created_at))}
        <br />
        Last used: {last_used ? dates.format(new Date(last_used)) : 'Never'}
      </DeviceLine>
      {isConfirming && (
        <ConfirmDialog
          danger
          title={`Remove ${name}`}
          message="Are you sure you want to remove this device?"
          confirmLabel="Remove"
          pending={removing.isPending}
          onConfirm={() => removing.mutate({ params: { path: { id } } })}
          onClose={() => setIsConfirming(false)}
        />
      )}
    </li>
  );
}

const BROWSERS_BY_SERVICE = [
  ['mozilla.com', 'Firefox'],
  ['apple.com', 'Safari'],
  ['windows.com', 'Edge'],
  ['googleapis.com', 'Chrome'],
  ['google.com', 'Chrome'],
] as const;

/** Each browser family has a push service of its own, so the endpoint tells which it is. */
function browserName(endpoint: string): string {
  const { hostname } = new URL(endpoint);
  const known = BROWSERS_BY_SERVICE.find(([domain]) => hostname.endsWith(`.${domain}`));
  return known?.[1] ?? 'Browser';
}
