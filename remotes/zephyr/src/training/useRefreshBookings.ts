import { holdsTokens } from '@guildhall/rules/common/access';
import { useInvalidate, useSession } from '@guildhall/sdk';

/** Refetches everything that a reservation or a cancellation changes, the user's tokens included. */
export function useRefreshBookings(): () => Promise<void> {
  const { user, refresh } = useSession();
  const invalidate = useInvalidate();
  return async () => {
    await Promise.all([
      invalidate('/zephyr/reservations', '/zephyr/schedule', '/zephyr/tokens'),
      user && holdsTokens(user) && refresh(),
    ]);
  };
}
