import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { escapeHtml } from '../../../../core/http/noticePage';
import { SAMPLE_ACCOUNTS } from '../accounts';
import { EVENTS_CHANNEL_ID } from '../guild';
import { command, type Deed, interact, press, submit, typing } from '../interact';
import type { CommandBody } from '../limits';
import type { StandIn } from '../standIn';
import { CHANNEL_SCRIPT, CHANNEL_STYLES } from './assets';
import { channelPage, renderFeed, type Visit } from './channelPage';

const HTML = 'text/html; charset=utf-8';
const WHOLE_NUMBER = 4;

const query = z.object({
  as: z.string().catch(''),
  view: z.enum(['events', 'direct', 'scheduled']).catch('events'),
  line: z.string().catch(''),
});

const form = z.record(z.string(), z.string()).catch({});

interface Typed {
  known: CommandBody;
  values: Record<string, string | number>;
}

/** Reads `/reserve pc friday units:3`, where the words without a name are the first option. */
function parseLine({ guild }: StandIn, line: string): Typed | null {
  const [name, ...words] = line.trim().split(/\s+/);
  const known = guild.commands.find((each) => `/${each.name}` === name);
  if (!known) return null;
  const [first, ...others] = known.options;
  const values: Typed['values'] = first ? { [first.name]: '' } : {};
  for (const word of words) {
    const option = others.find((each) => word.startsWith(`${each.name}:`));
    const value = word.slice(word.indexOf(':') + 1);
    if (option) values[option.name] = option.type === WHOLE_NUMBER ? Number(value) : value;
    else if (first) values[first.name] = `${values[first.name]} ${word}`.trim();
  }
  return { known, values };
}

function sendButton(line: string, label: string, title = ''): string {
  const attributes = `name="line" value="${escapeHtml(line)}" title="${escapeHtml(title)}"`;
  return `<button ${attributes}>${escapeHtml(label)}</button>`;
}

/** One with options is put in the field, to be finished there. */
function commandButton({ name, description, options }: CommandBody): string {
  if (options.length === 0) return sendButton(`/${name}`, `/${name}`, description);
  const attributes = `data-type="/${escapeHtml(name)} " title="${escapeHtml(description)}"`;
  return `<button type="button" ${attributes}>/${escapeHtml(name)}</button>`;
}

async function suggestionsFor({ standIn, account }: Visit, line: string): Promise<string> {
  const typed = parseLine(standIn, line);
  if (!typed?.known.options[0]?.autocomplete) {
    const matching = standIn.guild.commands.filter(({ name }) =>
      `/${name}`.startsWith(line.trim()),
    );
    return matching.map(commandButton).join('');
  }
  const { known, values } = typed;
  const answer = await interact(standIn, account, typing(known.name, values)).catch(() => null);
  if (answer?.type !== 8) return '<p class="note">Loading options failed.</p>';

  const [, ...others] = Object.entries(values).map(([name, value]) => `${name}:${value}`);
  const buttons = answer.data.choices.map(({ name, value }) =>
    sendButton([`/${known.name}`, value, ...others].join(' '), name),
  );
  const hints = known.options
    .slice(1)
    .map(
      ({ name, description }) =>
        `<p class="note">${escapeHtml(`Add ${name}:… ${description}`)}</p>`,
    );
  return (buttons.join('') || '<p class="note">No options match your search.</p>') + hints.join('');
}

/** Null when there is nothing to send. */
function deedOf({ standIn, account }: Visit, sent: Record<string, string>): Deed | null {
  const modal = standIn.guild.modals.get(account.id);
  standIn.guild.modals.delete(account.id);
  if (sent.press) return press(sent.press, sent.picked);
  if (sent.line) {
    const typed = parseLine(standIn, sent.line);
    if (!typed) throw new Error('There is no such command.');
    return command(typed.known.name, typed.values);
  }
  if (!modal || sent.modal !== 'submit') return null;
  const fields = modal.components.map(({ component: { type, custom_id } }) => {
    const value = sent[`field ${custom_id}`] ?? '';
    return [custom_id, type === 3 ? [value].filter(Boolean) : value];
  });
  return submit(modal.custom_id, Object.fromEntries(fields));
}

async function carryOut(visit: Visit, sent: Record<string, string>): Promise<void> {
  const { standIn, account } = visit;
  try {
    const deed = deedOf(visit, sent);
    if (deed) await interact(standIn, account, deed);
  } catch (error) {
    standIn.guild.messages.push({
      content: `This interaction failed. ${error instanceof Error ? error.message : ''}`,
      embeds: [],
      components: [],
      id: standIn.guild.nextId(),
      channelId: EVENTS_CHANNEL_ID,
      postedAt: standIn.clock.now(),
      edits: 0,
      token: 'none',
      onlyFor: account.id,
    });
  }
}

/** The events channel as a sample account sees it, with its buttons, modals and commands. */
export function serveChannel(app: FastifyInstance, standIn: StandIn): void {
  function visitOf(request: FastifyRequest): Visit {
    const { as, view } = query.parse(request.query);
    const account = standIn.accounts.get(as) ?? standIn.accounts.get(SAMPLE_ACCOUNTS.member.id);
    return { standIn, view, account: account ?? SAMPLE_ACCOUNTS.member };
  }

  app.get('/channels/:guild/:channel', (_request, reply) => reply.redirect('../../channel'));
  app.get('/channel/styles.css', (_request, reply) => reply.type('text/css').send(CHANNEL_STYLES));
  app.get('/channel/script.js', (_request, reply) =>
    reply.type('text/javascript').send(CHANNEL_SCRIPT),
  );
  app.get('/channel/feed', (request, reply) => reply.type(HTML).send(renderFeed(visitOf(request))));

  app.get('/channel/suggestions', async (request, reply) => {
    const { line } = query.parse(request.query);
    return reply.type(HTML).send(await suggestionsFor(visitOf(request), line));
  });

  app.get('/channel', async (request, reply) => {
    const visit = visitOf(request);
    return reply.type(HTML).send(channelPage(visit, await suggestionsFor(visit, '')));
  });

  app.post('/channel', async (request, reply) => {
    const visit = visitOf(request);
    await carryOut(visit, form.parse(request.body));
    return reply.redirect(`channel?as=${visit.account.id}`, 303);
  });
}
