import { BOOT_ELEMENT_ID, type BootData } from '@guildhall/sdk/contract';
import { escapeHtml } from '../../core/http/noticePage';

/** Applies the theme kept on the device. With a saved one, it would only hold up the page. */
const THEME_SCRIPT = /<script src="\/assets\/theme\.\w+\.js"><\/script>/;

/** An element without content. Attributes whose value is undefined are left out. */
export function tag(name: string, attributes: Record<string, string | undefined>): string {
  const written = Object.entries(attributes).flatMap(([key, value]) =>
    value === undefined ? [] : `${key}="${escapeHtml(value)}"`,
  );
  return `<${name} ${written.join(' ')}>`;
}

export function fillTemplate(
  template: string,
  { title, head, boot }: { title: string; head: string[]; boot: BootData },
): string {
  // With `<` escaped, no text in the data can end the script element.
  const json = JSON.stringify(boot).replaceAll('<', '\\u003c');
  const data = `<script type="application/json" id="${BOOT_ELEMENT_ID}">${json}</script>`;
  const theme = boot.theme && boot.theme !== 'system' ? ` data-theme="${boot.theme}"` : '';
  // Functions give the replacements, since in a string a user's `$&` would be a pattern.
  return template
    .replace('<html', () => `<html${theme}`)
    .replace(THEME_SCRIPT, (script) => (boot.theme ? '' : script))
    .replace(/<title>.*?<\/title>/s, () => `<title>${escapeHtml(title)}</title>`)
    .replace('<!--head-->', () => head.join(''))
    .replace('<!--boot-->', () => data);
}
