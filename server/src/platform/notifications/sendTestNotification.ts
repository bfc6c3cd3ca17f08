import type { Context } from '../plugin/context';
import { type Notice, notify } from './notify';

/** Takes the path of a real notification, to the sender's own inbox and devices. */
export function sendTestNotification(
  tx: Context,
  userId: number,
  text: Pick<Notice, 'title' | 'message' | 'url'>,
): Promise<number | null> {
  const toSelf = { to: [userId], sentBy: userId, ignorePreferences: true };
  return notify(tx, { ...text, ...toSelf, topic: 'general' });
}
