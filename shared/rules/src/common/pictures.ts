export const MAX_PICTURE_BYTES = 10_000_000;
/** Above the 50 of a phone's best camera. */
export const MAX_PICTURE_MEGAPIXELS = 60;

/** For a file input's `accept`. A phone that is offered no HEIC converts its photos to JPEG. */
export const PICTURE_TYPES = 'image/png,image/jpeg,image/webp,image/gif,image/avif,image/svg+xml';
export const PICTURE_FORMATS = 'PNG, JPEG, WebP, GIF, AVIF or SVG';

export const PICTURE_LIMITS = `${PICTURE_FORMATS}, up to ${MAX_PICTURE_BYTES / 1e6} MB and ${MAX_PICTURE_MEGAPIXELS} megapixels.`;
