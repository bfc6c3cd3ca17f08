import { truncate } from '@guildhall/rules/common/text';
import { pictureUrl } from '../pictures/pictures';
import type { BundledShell } from '../releases/builds/readBundle';
import { tag } from './html';

const DESCRIPTION_LENGTH = 160;
const PREVIEW_IMAGE = 'icons/og-image.png';

interface PageFacts {
  title: string;
  description?: string;
  pictureId?: string | null;
  url: URL;
  club: string;
  shell: BundledShell;
}

/** What search engines, and chat apps that unfold a link, show for a page. */
export function metaTags({ title, description, pictureId, url, club, shell }: PageFacts): string[] {
  const text = description ?? `Events, equipment reservations and daily games at ${club}.`;
  const summary = truncate(text.replace(/\s+/g, ' '), DESCRIPTION_LENGTH);
  const openGraph = {
    type: 'website',
    site_name: club,
    title,
    description: summary,
    url: url.origin + url.pathname,
    ...(shell.files.has(PREVIEW_IMAGE) && { image: `${url.origin}/${PREVIEW_IMAGE}` }),
    ...(pictureId && { image: url.origin + pictureUrl(pictureId) }),
  };
  return [
    tag('meta', { name: 'description', content: summary }),
    // Without this, Discord shows the picture as a thumbnail.
    ...(pictureId ? [tag('meta', { name: 'twitter:card', content: 'summary_large_image' })] : []),
    ...Object.entries(openGraph).map(([key, content]) =>
      tag('meta', { property: `og:${key}`, content }),
    ),
  ];
}
