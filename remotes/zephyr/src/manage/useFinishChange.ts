import { useToast } from '@guildhall/sdk';
import { useRefreshTools } from './useRefreshTools';

/** What follows a saved change: the dialog closes, a toast says what happened, the page catches up. */
export function useFinishChange(onClose?: () => void): (message: string) => Promise<void> {
  const toast = useToast();
  const refresh = useRefreshTools();
  return (message) => {
    onClose?.();
    toast.success(message);
    return refresh();
  };
}
