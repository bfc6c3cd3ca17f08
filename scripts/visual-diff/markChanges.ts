import sharp from 'sharp';

/** Edges are not smoothed quite alike each time. Out of 255. */
const TOLERANCE = 4;
const MARK = [230, 0, 126];

/** The later picture, faded, with each changed pixel marked. Null when the two look the same. */
export async function markChanges(before: Buffer, after: Buffer): Promise<Buffer | null> {
  if (before.equals(after)) return null;
  const sizes = await Promise.all([before, after].map((picture) => sharp(picture).metadata()));
  const width = Math.max(...sizes.map((size) => size.width));
  const height = Math.max(...sizes.map((size) => size.height));

  /** What only the larger picture covers has changed too. */
  function pixelsOf(picture: Buffer): Promise<Buffer> {
    return sharp({ create: { width, height, channels: 3, background: `rgb(${MARK})` } })
      .composite([{ input: picture, left: 0, top: 0 }])
      .removeAlpha()
      .raw()
      .toBuffer();
  }

  const [old, now] = await Promise.all([pixelsOf(before), pixelsOf(after)]);
  const marked = now.map((value) => 204 + value / 5);
  let isChanged = false;
  for (let at = 0; at < now.length; at++) {
    if (Math.abs(old.readUInt8(at) - now.readUInt8(at)) <= TOLERANCE) continue;
    marked.set(MARK, at - (at % 3));
    isChanged = true;
  }
  return isChanged
    ? sharp(marked, { raw: { width, height, channels: 3 } })
        .png()
        .toBuffer()
    : null;
}
