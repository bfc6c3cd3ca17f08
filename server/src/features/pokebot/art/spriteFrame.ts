import { readFile } from 'node:fs/promises';
import { type Frame, GifReader } from 'omggif';
import { type Box, boundsOf, colourAt, type Picture } from './picture';
import { type Look, spritePath } from './sprites';

const RESTORE_BACKGROUND = 2;
const RESTORE_PREVIOUS = 3;

function clearArea({ data, width }: Picture, area: Frame): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = (y * width + area.x) * 4;
    data.fill(0, start, start + area.width * 4);
  }
}

/** The sprite as it looks at `moment`, from 0 up to 1, of its animation. */
export async function spriteFrame(
  look: Look,
  moment: number,
): Promise<{ picture: Picture; body: Box }> {
  const gif = new GifReader(await readFile(spritePath(look)));
  const { width, height } = gif;
  const picture = { width, height, data: new Uint8Array(width * height * 4) };
  const wanted = Math.floor(moment * gif.numFrames());

  // A frame holds only what changed, on top of what the earlier ones left behind.
  for (let index = 0; index < wanted; index++) {
    const frame = gif.frameInfo(index);
    if (frame.disposal === RESTORE_BACKGROUND) clearArea(picture, frame);
    else if (frame.disposal !== RESTORE_PREVIOUS) gif.decodeAndBlitFrameRGBA(index, picture.data);
  }
  gif.decodeAndBlitFrameRGBA(wanted, picture.data);

  const body = boundsOf(picture, (x, y) => colourAt(picture, x, y) !== null);
  return { picture, body: body ?? { left: 0, top: 0, width, height } };
}
