import { transaction } from '../../core/db/transaction';
import { audit } from '../../platform/audit/audit';
import { refuseOverwrite } from '../../platform/idempotency/refuseOverwrite';
import type { Handlers } from '../../platform/plugin/handlers';
import { changeBoard, lockBoard } from './board';
import { describePlace } from './placing';

export const settingsHandlers = {
  changePlaceSettings: ({ context, user, body }) =>
    transaction(context, async (tx) => {
      const board = await lockBoard(tx);
      const saved = await refuseOverwrite(tx, 'place', body, () => describePlace(tx, user));
      const { width, height, seconds_per_pixel, max_pixels } = { ...saved, ...body };
      const isResized = width !== board.width || height !== board.height;
      await changeBoard(tx, {
        width,
        height,
        secondsPerPixel: seconds_per_pixel,
        maxPixels: max_pixels,
        version: board.version + (isResized ? 1 : 0),
      });
      await audit(tx, {
        actor: user,
        action: 'place.settings',
        summary: `Set the board to ${width} × ${height}, with a pixel every ${seconds_per_pixel} s and up to ${max_pixels} held`,
      });
      return describePlace(tx, user);
    }),
} satisfies Handlers;
