import { useEffect, useEffectEvent } from 'react';
import { useHost } from '../host/HostContext';
import { useInvalidate } from './useInvalidate';

/** When the topic changes, refetches the queries under these paths, or calls this function. */
export function useLive(topic: string, target: string[] | (() => void)): void {
  const { live } = useHost();
  const invalidate = useInvalidate();
  const onChange = useEffectEvent(() => (Array.isArray(target) ? invalidate(...target) : target()));
  useEffect(() => live.subscribe(topic, () => onChange()), [live, topic]);
}
