import { holdsTokens } from '@guildhall/rules/access';
import { useInvalidate, useLive, useSession } from '@guildhall/sdk';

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

/** Keeps a page in step with what others reserve and cancel. */
export function useLiveBookings(): void {
  useLive('zephyr.reservations', useRefreshBookings());
}
