import { useInvalidate, useSession, useToast } from '@guildhall/sdk';

/** Each of the board's changes can cancel reservations and refund tokens, their own included. */
export function useRefreshTools(): () => Promise<void> {
  const { refresh } = useSession();
  const invalidate = useInvalidate();
  return async () => {
    await Promise.all([invalidate('/zephyr/'), refresh()]);
  };
}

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
