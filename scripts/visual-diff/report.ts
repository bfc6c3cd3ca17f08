export interface Change {
  id: string;
  title: string;
  view: string;
  /** By their captions. */
  pictures: Record<string, Buffer | undefined>;
}

const STYLE = `
  body { margin: 2rem; font: 1rem/1.4 system-ui, sans-serif; }
  h2 { margin: 2.5rem 0 0.5rem; font-size: 1.1rem; }
  small { font-weight: normal; }
  div { display: flex; gap: 1rem; }
  figure { flex: 0 1 auto; min-width: 0; max-width: 33%; margin: 0; }
  figcaption { text-transform: capitalize; }
  img { max-width: 100%; outline: 1px solid #999; }`;

function asText(text: string): string {
  return text.replace(/[&<"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** A page with the pictures side by side, and the pictures, by their file names. */
export function report(
  heading: string,
  summary: string,
  changes: Change[],
): Map<string, Buffer | string> {
  const files = new Map<string, Buffer | string>();
  const sections = changes.map(({ id, title, view, pictures }) => {
    const figures = Object.entries(pictures).map(([caption, picture]) => {
      if (!picture) return '';
      const file = `${id}-${caption}.png`;
      files.set(file, picture);
      const image = `<a href="${file}"><img src="${file}" alt="${caption}" loading="lazy"></a>`;
      return `<figure><figcaption>${caption}</figcaption>${image}</figure>`;
    });
    return `<h2>${asText(title)} <small>${view}</small></h2><div>${figures.join('')}</div>`;
  });
  return files.set(
    'index.html',
    `<!doctype html><html lang="en"><meta charset="utf-8">
<title>${asText(heading)}</title><style>${STYLE}</style>
<h1>${asText(heading)}</h1><p>${summary}</p>
${sections.join('\n')}</html>`,
  );
}
