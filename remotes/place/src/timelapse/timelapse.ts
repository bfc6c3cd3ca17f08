import { isOnBoard, type Size } from '@guildhall/rules/place/board';
import { blankPicture, type Picture } from '../picture/picture';

/** A step is x, y and colour, each in two bytes. */
const STEP_BYTES = 6;

export function countSteps(timelapse: ArrayBuffer): number {
  return timelapse.byteLength / STEP_BYTES;
}

export function pictureAfter(timelapse: ArrayBuffer, size: Size, steps: number): Picture {
  const picture = blankPicture(size);
  const bytes = new DataView(timelapse);
  for (let at = 0; at < steps * STEP_BYTES; at += STEP_BYTES) {
    const spot = { x: bytes.getUint16(at), y: bytes.getUint16(at + 2) };
    if (isOnBoard(spot, size))
      picture.colors[spot.y * size.width + spot.x] = bytes.getUint16(at + 4);
  }
  return picture;
}
