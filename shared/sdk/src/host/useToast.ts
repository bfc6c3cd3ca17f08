import { useMemo } from 'react';
import { describeError } from '../api/describeError';
import type { ToastRequest } from '../contract';
import { useHost } from './HostContext';

type Show = (message: string, duration?: number) => void;

export interface Toaster extends Record<ToastRequest['type'], Show> {
  /** Logs an error and shows it, after what was being tried: `failure(error, 'Failed to save')`. */
  failure(error: unknown, attempt?: string): void;
}

export function useToast(): Toaster {
  const { toast } = useHost();
  return useMemo(() => {
    function show(type: ToastRequest['type']): Show {
      return (message, duration) => toast({ type, message, duration });
    }
    return {
      success: show('success'),
      error: show('error'),
      warning: show('warning'),
      info: show('info'),
      failure(error, attempt) {
        console.warn(error);
        toast({ type: 'error', message: describeError(error, attempt) });
      },
    };
  }, [toast]);
}
