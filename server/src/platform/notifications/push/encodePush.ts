import type { PushMessage } from '@guildhall/rules/common/notifications';
import { textLength, truncate } from '@guildhall/rules/common/text';

/** Before encryption, which adds 103. Firefox on Android takes the least: about 2,900 bytes. */
const MAX_PUSH_BYTES = 2700;

const MAX_TITLE_LENGTH = 120;
const MIN_MESSAGE_LENGTH = 3;

/** Shortens a message that does not fit. The inbox keeps the whole text. */
export function encodePush(push: PushMessage): string {
  const title = truncate(push.title, MAX_TITLE_LENGTH);
  let length = textLength(push.message);
  for (;;) {
    const encoded = JSON.stringify({ ...push, title, message: truncate(push.message, length) });
    const excess = Buffer.byteLength(encoded) - MAX_PUSH_BYTES;
    if (excess <= 0 || length <= MIN_MESSAGE_LENGTH) return encoded;
    // A character takes up to six bytes in JSON, so this never cuts much more than it must.
    length = Math.max(MIN_MESSAGE_LENGTH, length - Math.ceil(excess / 6));
  }
}
