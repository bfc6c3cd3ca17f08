import MarkdownIt from 'markdown-it';
import { SECOND } from '../../../../core/clock';
import { escapeHtml } from '../../../../core/http/noticePage';
import type { PostedMessage } from '../guild';
import type { MessageBody, ModalBody, SelectBody } from '../limits';

type Embed = MessageBody['embeds'][number];
type Control = MessageBody['components'][number]['components'][number];

const parser = new MarkdownIt({ breaks: true, linkify: true }).disable('image');

/** Discord's Markdown, near enough. The page's script writes each time in the reader's zone. */
export function markdown(text: string): string {
  const parts = text.split(/(?<!\\)<t:(\d{1,12}):(\w)>/);
  const html = parts.map((part, index) => {
    if (index % 3 === 0) return parser.renderInline(part);
    if (index % 3 === 2) return '';
    const instant = new Date(Number(part) * SECOND).toISOString();
    return `<time datetime="${instant}" data-style="${parts[index + 1]}">${instant}</time>`;
  });
  return html.join('');
}

function renderEmbed(embed: Embed): string {
  const { title = '', url, description, fields = [], footer, color = 0x8487b5 } = embed;
  const picture = embed.image ?? embed.thumbnail;
  const pairs = fields.map(
    ({ name, value, inline }) =>
      `<div class="${inline ? '' : 'wide'}"><dt>${markdown(name)}</dt><dd>${markdown(value)}</dd></div>`,
  );
  return `<div class="embed">
    <svg aria-hidden="true"><rect width="4" height="100%" fill="#${color.toString(16).padStart(6, '0')}"/></svg>
    <h3>${url ? `<a href="${escapeHtml(url)}">${markdown(title)}</a>` : markdown(title)}</h3>
    ${description ? `<p>${markdown(description)}</p>` : ''}
    ${pairs.length > 0 ? `<dl>${pairs.join('')}</dl>` : ''}
    ${picture ? `<img src="${escapeHtml(picture.url)}" alt="">` : ''}
    ${footer ? `<small>${escapeHtml(footer.text)}</small>` : ''}
  </div>`;
}

function renderOptions({ placeholder = 'Choose one', options }: SelectBody): string {
  const choices = options.map(({ label, value, description }) => {
    const text = description ? `${label} (${description})` : label;
    return `<option value="${escapeHtml(value)}">${escapeHtml(text)}</option>`;
  });
  return `<option value="">${escapeHtml(placeholder)}</option>${choices.join('')}`;
}

function renderControl(control: Control): string {
  if ('url' in control) {
    return `<a class="button" href="${escapeHtml(control.url)}">${escapeHtml(control.label)}</a>`;
  }
  const presses = `name="press" value="${escapeHtml(control.custom_id)}"`;
  if (control.type === 2) {
    const label = escapeHtml(control.label);
    return `<form method="post"><button class="style-${control.style}" ${presses}>${label}</button></form>`;
  }
  const name = escapeHtml(control.placeholder ?? 'Menu');
  return `<form method="post" class="row">
    <select name="picked" aria-label="${name}" required>${renderOptions(control)}</select>
    <button ${presses} aria-label="Go: ${name}">Go</button>
  </form>`;
}

export function renderMessage(message: PostedMessage, botName: string): string {
  const { content, embeds, components, onlyFor, edits } = message;
  const rows = components.map(
    (row) => `<div class="row">${row.components.map(renderControl).join('')}</div>`,
  );
  const note = onlyFor ? 'Only you can see this' : `App${edits > 0 ? ', edited' : ''}`;
  return `<li class="message${onlyFor ? ' private' : ''}">
    <h2>${escapeHtml(botName)} <small>${note}</small></h2>
    ${content ? `<p>${markdown(content)}</p>` : ''}
    ${embeds.map(renderEmbed).join('')}${rows.join('')}
  </li>`;
}

export function renderModal({ title, components }: ModalBody): string {
  const fields = components.map(({ label, description = '', component }) => {
    const common = `name="field ${escapeHtml(component.custom_id)}" ${component.required ? 'required' : ''}`;
    const input =
      component.type === 3
        ? `<select ${common}>${renderOptions(component)}</select>`
        : `<input ${common} maxlength="${component.max_length ?? 4000}">`;
    return `<label>${escapeHtml(label)} <small>${escapeHtml(description)}</small>${input}</label>`;
  });
  return `<dialog aria-labelledby="modal-title"><form method="post">
    <h2 id="modal-title">${escapeHtml(title)}</h2>${fields.join('')}
    <div class="row">
      <button class="style-1" name="modal" value="submit">Submit</button>
      <button name="modal" value="dismiss" formnovalidate>Cancel</button>
    </div>
  </form></dialog>`;
}
