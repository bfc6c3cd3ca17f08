import sharp, { type Sharp } from 'sharp';
import { expect, test } from 'vitest';
import { MINUTE } from '../../core/clock';
import { startClub } from '../../testing/startClub';
import { clubLogo } from '../club/tables';
import { pictureUrl, storePicture } from './pictures';
import { type Picture, readPicture } from './readPicture';

function plain(width: number, height: number, background = 'teal'): Sharp {
  return sharp({ create: { width, height, channels: 3, background } });
}

function read(file: Buffer | string): Promise<Picture> {
  return readPicture(Buffer.from(file).toString('base64'), { field: 'cover', maxSide: 100 });
}

function svg(width: number, height: number, content = ''): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
}

test('a photo is turned upright, scaled down, and loses its metadata', async () => {
  const photo = plain(400, 200)
    .withExif({ IFD0: { Artist: 'A member' } })
    .withMetadata({ orientation: 6 });
  const { content } = await read(await photo.jpeg().toBuffer());
  const stored = await sharp(content).metadata();
  expect(stored).toMatchObject({ format: 'webp', width: 50, height: 100 });
  expect(stored.exif).toBeUndefined();
});

test('a drawing becomes pixels, at full size', async () => {
  const { content } = await read(svg(10, 10, '<script>1</script><circle r="5"/>'));
  expect(await sharp(content).metadata()).toMatchObject({ format: 'webp', width: 100 });
});

test('what is no picture, cut short or too large is refused with its field', async () => {
  const png = await plain(300, 300).png().toBuffer();
  const refused: [Buffer | string, string][] = [
    ['', 'invalid_picture'],
    ['<html></html>', 'invalid_picture'],
    [png.subarray(0, png.length / 2), 'invalid_picture'],
    [await plain(9, 9).tiff().toBuffer(), 'invalid_picture'],
    [svg(8000, 8000), 'picture_too_large'],
    [Buffer.alloc(10_000_001), 'too_large'],
  ];
  for (const [file, code] of refused) {
    await expect(read(file)).rejects.toMatchObject({ code, details: { field: 'cover' } });
  }
});

test('a picture is served for as long as a row names it', async () => {
  const club = await startClub();
  const store = async (color: string): Promise<string> =>
    storePicture(club.context, await read(await plain(9, 9, color).png().toBuffer()));
  const [used, unused] = [await store('red'), await store('blue')];
  await club.context.db.insert(clubLogo).values({ pictureId: used });

  club.clock.advance(MINUTE);
  await club.runWorker();

  const { headers } = await club.visitor().fetch(pictureUrl(used));
  expect(headers.get('content-type')).toBe('image/webp');
  expect(headers.get('cache-control')).toContain('immutable');
  expect((await club.visitor().fetch(pictureUrl(unused))).status).toBe(404);
});
