import { createHash } from 'node:crypto';
import { brandStylesheetUrl } from '@guildhall/rules/common/brandColor';
import { wcagLuminance } from 'culori';
import { notFound } from '../../core/http/failure';
import { brandOf } from '../club/brand';
import { findLogo } from '../club/logo';
import { findPicture } from '../pictures/pictures';
import { readClubSettings } from '../plugin/apps';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import { tag } from './html';
import type { ServedFile } from './sendFile';

type Look = Pick<Schemas['Club'], 'logo' | 'brand_color'>;

interface Frame {
  width: number;
  height: number;
  /** How much of each side the logo may take. */
  share: number;
  isTransparent?: boolean;
}

/** Under the names of the shell's own icons, whose places they take. */
const FRAMES: Record<string, Frame> = {
  'icons/icon-192.png': { width: 192, height: 192, share: 0.84 },
  'icons/icon-512.png': { width: 512, height: 512, share: 0.84 },
  // A device may cut this to a circle of 80%, and the corners of a square logo must stay inside.
  'icons/icon-maskable-512.png': { width: 512, height: 512, share: 0.56 },
  'icons/apple-touch-icon.png': { width: 180, height: 180, share: 0.8 },
  'icons/og-image.png': { width: 1200, height: 630, share: 0.7 },
  'icons/favicon.png': { width: 96, height: 96, share: 1, isTransparent: true },
  'icons/badge-96.png': { width: 96, height: 96, share: 1, isTransparent: true },
};

const UNBRANDED = { light: { bg: '#fff5e2' }, dark: { bg: '#19181e' } };
const CLEAR = '#0000';

function versionOf({ logo, brand_color: color }: Look): string {
  return createHash('sha256').update(`${logo} ${color}`).digest('hex').slice(0, 16);
}

/** Phones and chat apps keep an icon for as long as its address stays the same. */
export function iconUrl(club: Look, path: string): string {
  return club.logo ? `${path}?v=${versionOf(club)}` : path;
}

/** A logo with a background of its own continues it. A pale one without is set on the dark theme's. */
async function backdropFor(logo: Buffer, color: Look['brand_color']): Promise<string> {
  const { default: sharp } = await import('sharp');
  const pixels = () => sharp(logo).ensureAlpha().raw();
  const corner = await pixels().extract({ left: 0, top: 0, width: 1, height: 1 }).toBuffer();
  if (corner[3] === 255) return `#${corner.toString('hex', 0, 3)}`;
  const average = await pixels().resize(1, 1, { fit: 'fill' }).toBuffer();
  const { light, dark } = color ? brandOf(color).themes : UNBRANDED;
  return wcagLuminance(`#${average.toString('hex', 0, 3)}`) > 0.6 ? dark.bg : light.bg;
}

async function drawIcon(logo: Buffer, frame: Frame, color: Look['brand_color']): Promise<Buffer> {
  const { default: sharp } = await import('sharp');
  const { width, height, share, isTransparent } = frame;
  const input = await sharp(logo)
    .resize(Math.round(width * share), Math.round(height * share), { fit: 'inside' })
    .png()
    .toBuffer();
  const background = isTransparent ? CLEAR : await backdropFor(logo, color);
  return sharp({ create: { width, height, channels: 4, background } })
    .composite([{ input }])
    .png()
    .toBuffer();
}

/** An icon or link preview made from the club's logo, if it has one. */
export async function findClubIcon(
  context: Context,
  path: string,
): Promise<ServedFile | undefined> {
  const frame = Object.hasOwn(FRAMES, path) && FRAMES[path];
  const logoId = frame && (await findLogo(context));
  if (!frame || !logoId) return undefined;
  const { brand_color: color } = await readClubSettings(context);
  return {
    path,
    integrity: versionOf({ logo: `${logoId} ${path}`, brand_color: color }),
    async read() {
      const logo = await findPicture(context, logoId);
      if (!logo) throw notFound('unknown_file', 'The club has just changed its logo.');
      return drawIcon(logo.content, frame, color);
    },
  };
}

/** The shell's web manifest, as this club's. */
export function clubManifest(
  template: Buffer,
  club: Schemas['Club'],
  description?: string,
): object {
  const manifest: { icons?: { src: string }[] } = JSON.parse(String(template));
  const page = club.brand_color && brandOf(club.brand_color).themes.light.bg;
  return {
    ...manifest,
    name: club.name,
    ...(description && { description }),
    icons: manifest.icons?.map((icon) => ({ ...icon, src: iconUrl(club, icon.src) })),
    ...(page && { background_color: page, theme_color: page }),
  };
}

/** The shell's HTML with the club's icons and colours, which then show from the first paint. */
export function clubTemplate(template: string, club: Schemas['Club']): string {
  const { logo, brand_color: color } = club;
  let html = template;
  if (logo) {
    html = html
      .replace(
        /<link rel="icon"[^>]*>/,
        tag('link', { rel: 'icon', href: iconUrl(club, '/icons/favicon.png') }),
      )
      .replace('/icons/apple-touch-icon.png', (path) => iconUrl(club, path));
  }
  if (color) {
    const { themes } = brandOf(color);
    const href = brandStylesheetUrl(color);
    html = html
      .replace('<!--head-->', `${tag('link', { rel: 'stylesheet', href, 'data-brand': '' })}$&`)
      .replace(
        /<meta name="theme-color"[^>]*>/,
        tag('meta', { name: 'theme-color', content: themes.light.bg }),
      );
  }
  return html;
}
