import { useInvalidate, useSession } from '@guildhall/sdk';

/** Each of the board's changes can cancel reservations and refund tokens, their own included. */
export function useRefreshTools(): () => Promise<void> {
  const { refresh } = useSession();
  const invalidate = useInvalidate();
  return async () => {
    await Promise.all([invalidate('/zephyr/'), refresh()]);
  };
}
