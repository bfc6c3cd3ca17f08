import { escapeHtml } from '../../../../core/http/noticePage';
import { hashToken } from '../../../../core/signing/tokens';
import type { Account } from '../accounts';
import { EVENTS_CHANNEL_ID } from '../guild';
import type { StandIn } from '../standIn';
import { markdown, renderMessage, renderModal } from './renderMessage';

export const VIEWS = {
  events: '#events',
  direct: 'Direct messages',
  scheduled: 'Scheduled events',
};

export interface Visit {
  standIn: StandIn;
  account: Account;
  view: keyof typeof VIEWS;
}

const BOT_NAME = 'Guildhall';

function scheduledItems({ guild, clock }: StandIn): string[] {
  return guild.scheduledEvents
    .filter((event) => new Date(event.scheduled_end_time) > clock.now())
    .sort((one, other) => one.scheduled_start_time.localeCompare(other.scheduled_start_time))
    .map(({ name, description = '', scheduled_start_time: start, entity_metadata: place }) => {
      const when = markdown(`<t:${Math.floor(Date.parse(start) / 1000)}:F>`);
      return `<li class="message"><div class="embed">
        <h2>${escapeHtml(name)}</h2><p class="note">${when} at ${escapeHtml(place.location)}</p>
        <p>${markdown(description)}</p>
      </div></li>`;
    });
}

function messageItems({ standIn: { guild }, account, view }: Visit): string[] {
  const isInView = (channelId: string): boolean =>
    view === 'direct'
      ? guild.channels.get(channelId)?.recipientId === account.id
      : channelId === EVENTS_CHANNEL_ID;
  return guild.messages
    .filter(({ channelId, onlyFor = account.id }) => isInView(channelId) && onlyFor === account.id)
    .map((message) => renderMessage(message, BOT_NAME));
}

export function renderFeed(visit: Visit): string {
  const items = visit.view === 'scheduled' ? scheduledItems(visit.standIn) : messageItems(visit);
  const html =
    items.length > 0 ? `<ol>${items.join('')}</ol>` : '<p class="empty">Nothing here yet.</p>';
  return `<main tabindex="0" aria-label="${VIEWS[visit.view]}" data-version="${hashToken(html)}">${html}</main>`;
}

function renderHeader({ standIn, account, view }: Visit): string {
  const people = [...standIn.accounts.values()]
    .filter((one) => one.description || one === account)
    .map(
      ({ id, username }) =>
        `<option value="${id}" ${id === account.id ? 'selected' : ''}>${escapeHtml(username)}</option>`,
    );
  const links = Object.entries(VIEWS).map(
    ([name, label]) =>
      `<a href="?as=${account.id}&amp;view=${name}" ${name === view ? 'aria-current="page"' : ''}>${label}</a>`,
  );
  return `<header>
    <div class="row">
      <h1>Stand-in Discord</h1>
      <form class="row">
        <input type="hidden" name="view" value="${view}">
        <select name="as" aria-label="Account">${people.join('')}</select><button>Switch</button>
      </form>
    </div>
    <nav aria-label="Places">${links.join('')}</nav>
  </header>`;
}

function renderComposer(suggestions: string): string {
  return `<footer>
    <form method="post" id="suggestions" aria-label="Suggestions">${suggestions}</form>
    <form method="post" class="row">
      <input id="line" name="line" aria-label="Command" placeholder="Type a command" autocomplete="off" required>
      <button class="style-1">Send</button>
    </form>
  </footer>`;
}

export function channelPage(visit: Visit, suggestions: string): string {
  const modal = visit.standIn.guild.modals.get(visit.account.id);
  return `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>${VIEWS[visit.view]} | Stand-in Discord</title>
    <link rel="icon" href="data:,">
    <link rel="stylesheet" href="channel/styles.css">
    <script type="module" src="channel/script.js"></script>
  </head>
  <body>
    ${renderHeader(visit)}
    ${renderFeed(visit)}
    ${visit.view === 'events' ? renderComposer(suggestions) : ''}
    ${modal ? renderModal(modal) : ''}
  </body>
</html>`;
}
