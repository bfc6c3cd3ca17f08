import { truncate } from '@guildhall/rules/common/text';
import { pictureUrl } from '../pictures/pictures';
import type { Context } from '../plugin/context';
import type { Schemas } from '../plugin/handlers';
import type { BundledShell } from '../releases/builds/readBundle';
import { iconUrl } from './clubLook';
import { tag } from './html';

const DESCRIPTION_LENGTH = 160;
const PREVIEW_IMAGE = 'icons/og-image.png';

interface PageFacts {
  title: string;
  description?: string;
  pictureId?: string | null;
  url: URL;
  club: Schemas['Club'];
  shell: BundledShell;
}

/** In place of the stock description, which is true only of a club with all the usual apps. */
export function ownSummary({ features }: Context, club: Schemas['Club']): string | undefined {
  const lacksOne = features.some(
    ({ name, startsAs }) =>
      name && startsAs !== 'off' && !club.capabilities.includes(`app:${name}`),
  );
  return club.welcome ?? (lacksOne ? `Welcome to ${club.name}.` : undefined);
}

/** What search engines, and chat apps that unfold a link, show for a page. */
export function metaTags({ title, description, pictureId, url, club, shell }: PageFacts): string[] {
  const text = description ?? `Events, equipment reservations and daily games at ${club.name}.`;
  const summary = truncate(text.replace(/\s+/g, ' '), DESCRIPTION_LENGTH);
  const openGraph = {
    type: 'website',
    site_name: club.name,
    title,
    description: summary,
    url: url.origin + url.pathname,
    ...(shell.files.has(PREVIEW_IMAGE) && {
      image: url.origin + iconUrl(club, `/${PREVIEW_IMAGE}`),
    }),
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
