import { useLive } from '@guildhall/sdk';
import { useRefreshBookings } from './useRefreshBookings';

/** Keeps a page in step with what others reserve and cancel. */
export function useLiveBookings(): void {
  useLive('zephyr.reservations', useRefreshBookings());
}
