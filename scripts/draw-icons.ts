import { readFileSync } from 'node:fs';
import { chromium } from 'playwright';
import { browserOptions } from '../e2e/support/browserOptions';

// Draws the PNG files in shared/ui/src/brand from the SVG files, for places that take no SVG.

const ART = 'shared/ui/src';
const [PEACH, CREAM, SAND, ORANGE, INK] = ['#ffe2bd', '#fff5e2', '#ffeccf', '#ff9838', '#33210f'];

interface Picture {
  width: number;
  height: number;
  content: string;
}

function image(file: string, x: number, y: number, width: number, style = ''): string {
  const source = `data:image/svg+xml;base64,${readFileSync(`${ART}/${file}`, 'base64')}`;
  return `<image href="${source}" x="${x}" y="${y}" width="${width}" style="${style}"/>`;
}

function square(size: number, content: string): Picture {
  return { width: size, height: size, content };
}

/** Filled to the corners, since the device cuts its own shape out of it. */
function logoOnPeach(size: number, share: number): Picture {
  const margin = (size * (1 - share)) / 2;
  const logo = image('brand/logo.svg', margin, margin, size * share);
  return square(size, `<rect width="100%" height="100%" fill="${PEACH}"/>${logo}`);
}

/** Android shows only a badge's opacity, so the logo's dark lines become gaps. */
const badge = `
  <filter id="stencil">
    <feColorMatrix values="0 0 0 0 1  0 0 0 0 1  0 0 0 0 1  4 0 0 0 -1"/>
    <feComposite in2="SourceAlpha" operator="in"/>
  </filter>
  ${image('brand/logo.svg', 0, 0, 96, 'filter: url(#stencil)')}`;

const linkPreview = `
  <pattern id="checks" width="120" height="120" patternUnits="userSpaceOnUse">
    <rect width="120" height="120" fill="${CREAM}"/>
    <path d="M60 0h60v60H0v60h60z" fill="${SAND}"/>
  </pattern>
  <rect width="100%" height="100%" fill="url(#checks)"/>
  <path d="M-4 524h1208v110H-4z" fill="${ORANGE}" stroke="${INK}" stroke-width="8"/>
  ${image('illustrations/zephyr.svg', 20, 250, 430)}
  ${image('brand/logo.svg', 430, 70, 340)}
  ${image('illustrations/pokebot.svg', 745, 240, 440)}`;

const PICTURES: Record<string, Picture> = {
  'icon-192': square(192, image('brand/icon.svg', 0, 0, 192)),
  'icon-512': square(512, image('brand/icon.svg', 0, 0, 512)),
  'icon-maskable-512': logoOnPeach(512, 0.64),
  'apple-touch-icon': logoOnPeach(180, 0.8),
  'badge-96': square(96, badge),
  'og-image': { width: 1200, height: 630, content: linkPreview },
};

const browser = await chromium.launch(await browserOptions());
const page = await browser.newPage();
for (const [name, { width, height, content }] of Object.entries(PICTURES)) {
  const path = `${ART}/brand/${name}.png`;
  await page.setContent(`<svg width="${width}" height="${height}">${content}</svg>`);
  await page.locator('svg').screenshot({ path, omitBackground: true });
  console.log(`Wrote ${path}`);
}
await browser.close();
