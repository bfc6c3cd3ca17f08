import { createHash } from 'node:crypto';
import {
  MAX_PICTURE_BYTES,
  MAX_PICTURE_MEGAPIXELS,
  PICTURE_FORMATS,
} from '@guildhall/rules/common/pictures';
import { badRequest, Failure } from '../../core/http/failure';
import type { pictures } from './tables';

export type Picture = Omit<typeof pictures.$inferSelect, 'storedAt'>;

interface Wanted {
  /** The request's field, for a refusal to name. */
  field: string;
  /** A larger picture is scaled down until both its sides fit. */
  maxSide: number;
}

/** As sharp names them: AVIF is a kind of `heif`. */
const FORMATS = ['png', 'jpeg', 'webp', 'gif', 'heif', 'svg'];
const MAX_PIXELS = MAX_PICTURE_MEGAPIXELS * 1e6;
const MAX_SECONDS = 10;

/**
 * Draws an upload anew, upright and without its metadata, so that no byte of it is ever served.
 * It can take a second: call it before the transaction, in an operation marked `x-calls-out`.
 */
export async function readPicture(base64: string, { field, maxSide }: Wanted): Promise<Picture> {
  const upload = Buffer.from(base64, 'base64');
  if (upload.length > MAX_PICTURE_BYTES) {
    const message = `${field} can be at most ${MAX_PICTURE_BYTES / 1e6} MB.`;
    throw new Failure(413, 'too_large', message, { field });
  }
  function refuse(): never {
    const message = `${field} could not be read as a picture. Use a whole ${PICTURE_FORMATS} file.`;
    throw badRequest('invalid_picture', message, field);
  }
  if (upload.length === 0) refuse();

  // Loaded at the first upload, since most days have none.
  const { default: sharp } = await import('sharp');
  const header = sharp(upload, { limitInputPixels: false });
  const { format, width, height } = await header.metadata().catch(refuse);
  if (!FORMATS.includes(format)) refuse();
  if (width * height > MAX_PIXELS) {
    const message = `${field} is ${width} × ${height} pixels. It can be at most ${MAX_PICTURE_MEGAPIXELS} megapixels.`;
    throw badRequest('picture_too_large', message, field);
  }

  const { data, info } = await sharp(upload, {
    limitInputPixels: MAX_PIXELS,
    autoOrient: true,
    failOn: 'error',
  })
    .resize(maxSide, maxSide, { fit: 'inside', withoutEnlargement: format !== 'svg' })
    .webp({ quality: 85, smartSubsample: true })
    .timeout({ seconds: MAX_SECONDS })
    .toBuffer({ resolveWithObject: true })
    .catch(refuse);
  const id = createHash('sha256').update(data).digest('hex').slice(0, 32);
  return { id, content: data, width: info.width, height: info.height };
}
