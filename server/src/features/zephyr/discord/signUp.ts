import { textLength, truncate } from '@guildhall/rules/common/text';
import { QUESTION_LIMITS, type Question } from '@guildhall/rules/zephyr/questions';
import {
  buttonRow,
  DISCORD_LIMITS,
  linkButton,
  type ModalField,
} from '../../../core/discord/messages';
import { badRequest, Failure } from '../../../core/http/failure';
import { directMessagesButton } from '../../../platform/discord/directMessages';
import type { BotAction, BotCall, BotReply } from '../../../platform/plugin/bot';
import type { Context } from '../../../platform/plugin/context';
import { existing, findEvent } from '../events/findEvent';
import { findGuest } from '../events/guestList';
import { joinEvent, leaveEvent } from '../events/joining';
import type { ClubEvent } from '../events/tables';
import { boldTitle, eventUrl, JOIN, LEAVE, whenForReader } from './eventMessage';

/** In Discord everyone sees what a visitor does, so a draft does not exist. */
async function eventMeant(tx: Context, { argument }: BotCall): Promise<ClubEvent> {
  const isId = /^\d{1,9}$/.test(argument);
  return existing(isId ? await findEvent(tx, null, Number(argument)) : undefined);
}

function fitsModal({ label, choices = [] }: Question): boolean {
  const fitsLabel = textLength(label) <= DISCORD_LIMITS.fieldDescription;
  return fitsLabel && choices.length <= DISCORD_LIMITS.choices;
}

function fieldOf({ id, label, required, choices }: Question): ModalField {
  const input = { custom_id: String(id), required };
  const options = choices?.map((choice) => ({ label: choice, value: choice }));
  return {
    type: 18,
    label: truncate(label, DISCORD_LIMITS.fieldLabel),
    description: textLength(label) > DISCORD_LIMITS.fieldLabel ? label : undefined,
    component: options
      ? { ...input, type: 3, options }
      : { ...input, type: 4, style: 1, max_length: QUESTION_LIMITS.answer },
  };
}

/** A modal with all the questions, or else with the required ones, or else only a link. */
function ask(context: Context, event: ClubEvent): BotReply {
  const asked = [event.questions, event.questions.filter(({ required }) => required)].find(
    (questions) => questions.length <= DISCORD_LIMITS.modalFields && questions.every(fitsModal),
  );
  return {
    content: `You have not joined yet: ${boldTitle(event)} has questions to answer on its page.`,
    components: [buttonRow(linkButton('Answer and join', eventUrl(context, event)))],
    modal: asked && {
      custom_id: `${JOIN}:${event.id}`,
      title: truncate(event.title, DISCORD_LIMITS.modalTitle),
      components: asked.map(fieldOf),
    },
  };
}

async function join(tx: Context, call: BotCall): Promise<BotReply> {
  const { user, values: answers } = call;
  const event = await eventMeant(tx, call);
  if (Object.values(answers).some((answer) => textLength(answer) > QUESTION_LIMITS.answer)) {
    throw badRequest('bad_answer', `An answer has ${QUESTION_LIMITS.answer} characters at most.`);
  }
  const hadJoined = Boolean(await findGuest(tx, event, user.id));
  const isAnswering = Object.keys(answers).length > 0;
  // Questions are the last of the rules, so nobody is asked them only to be refused.
  const joined = await joinEvent(tx, user, event.id, answers).catch((error) => {
    if (error instanceof Failure && error.code === 'answer_required' && !isAnswering) return null;
    throw error;
  });
  if (!joined) return ask(tx, event);

  const { waitlistPosition: position, redirectUri: form } = joined;
  const hasUnasked = !hadJoined && event.questions.some(({ id }) => !(id in answers));
  const lines = [
    position
      ? `${boldTitle(event)} is full. You are number ${position} on the waitlist.`
      : `You ${hadJoined ? 'already ' : ''}have a place at ${boldTitle(event)}, ${whenForReader(tx, event)}.`,
    form && "Please fill in the sign-up form, which is on the event's page.",
    hasUnasked && 'Its page has questions that you may answer.',
  ];
  const page = linkButton('Open the event', eventUrl(tx, event));
  return {
    content: lines.filter(Boolean).join('\n'),
    components: [buttonRow(page, await directMessagesButton(tx, user))],
  };
}

async function leave(tx: Context, call: BotCall): Promise<BotReply> {
  const event = await eventMeant(tx, call);
  const guest = await findGuest(tx, event, call.user.id);
  await leaveEvent(tx, call.user, event.id);
  if (!guest) return { content: `You were not signed up for ${boldTitle(event)}.` };
  return { content: `You left ${guest.waiting ? 'the waitlist of ' : ''}${boldTitle(event)}.` };
}

export const signUpActions: Record<string, BotAction> = {
  [JOIN]: { access: 'user', run: join },
  [LEAVE]: { access: 'user', whileSuspended: true, run: leave },
};
