import { truncate } from '@guildhall/rules/common/text';

// The part of Discord's message format that the bot uses. The numbers are Discord's.

export interface Embed {
  title?: string;
  url?: string;
  description?: string;
  color?: number;
  fields?: { name: string; value: string; inline?: boolean }[];
  image?: { url: string };
  thumbnail?: { url: string };
  footer?: { text: string };
  timestamp?: string;
}

export type Button =
  | { type: 2; style: 1 | 2 | 3 | 4; label: string; custom_id: string }
  | { type: 2; style: 5; label: string; url: string };

export interface Choice {
  label: string;
  value: string;
  description?: string;
}

export interface Select {
  type: 3;
  custom_id: string;
  placeholder?: string;
  options: Choice[];
  required?: boolean;
}

export interface TextInput {
  type: 4;
  style: 1 | 2;
  custom_id: string;
  max_length: number;
  required: boolean;
}

export interface Row {
  type: 1;
  components: Button[] | [Select];
}

/** Its texts are Markdown, so people's words go through `plainText`. */
export interface Message {
  content?: string;
  embeds?: Embed[];
  components?: Row[];
}

export interface ModalField {
  type: 18;
  label: string;
  description?: string;
  component: TextInput | Select;
}

export interface Modal {
  custom_id: string;
  title: string;
  components: ModalField[];
}

export const DISCORD_LIMITS = {
  choices: 25,
  choice: 100,
  modalTitle: 45,
  modalFields: 5,
  fieldLabel: 45,
  fieldDescription: 100,
  nonce: 25,
};

const BUTTON_STYLES = { primary: 1, secondary: 2, success: 3, danger: 4 } as const;

export function button(label: string, id: string, style: keyof typeof BUTTON_STYLES): Button {
  return { type: 2, style: BUTTON_STYLES[style], label, custom_id: id };
}

export function linkButton(label: string, url: string): Button {
  return { type: 2, style: 5, label, url };
}

export function buttonRow(...buttons: Button[]): Row {
  return { type: 1, components: buttons };
}

/** A menu of the first choices that fit. Discord refuses an empty one, so none gives no row. */
export function menuRows(placeholder: string, id: string, choices: Choice[]): Row[] {
  const options = choices.slice(0, DISCORD_LIMITS.choices).map((choice) => ({
    ...choice,
    label: truncate(choice.label, DISCORD_LIMITS.choice),
  }));
  if (options.length === 0) return [];
  return [{ type: 1, components: [{ type: 3, custom_id: id, placeholder, options }] }];
}

/** For every post, edit and reply: without it, a bot's mentions ping. */
export function pingingNobody(message: Message): Message & { allowed_mentions: { parse: [] } } {
  return { ...message, allowed_mentions: { parse: [] } };
}

/** Shows in each reader's own zone: `F` as day and time, `t` as time, `R` as "in 3 days". */
export function timestamp(instant: Date, style: 'F' | 't' | 'R'): string {
  return `<t:${Math.floor(instant.getTime() / 1000)}:${style}>`;
}
