import { cleanText } from '@guildhall/rules/common/text';
import { z } from 'zod';
import { badRequest } from '../../../core/http/failure';
import type { BotCall } from '../../plugin/bot';

export const INTERACTION = {
  ping: 1,
  command: 2,
  component: 3,
  autocomplete: 4,
  modal: 5,
} as const;

/** As the database can store it. */
const text = z.string().transform((typed) => cleanText(typed.replace(/[\0\p{Cs}]/gu, '')));

const field = z.object({
  custom_id: z.string(),
  value: text.nullish(),
  values: z.array(text).optional(),
});

const request = z.object({
  type: z.literal([2, 3, 4, 5]),
  id: z.string().min(1).max(100),
  token: z.string(),
  application_id: z.string().optional(),
  /** Missing in a direct message, as `member` is. */
  guild_id: z.string().optional(),
  member: z
    .object({
      user: z.object({
        id: z.string().regex(/^\d{1,20}$/),
        username: text,
        avatar: z.string().nullable().default(null),
      }),
      roles: z.array(z.string()),
      joined_at: z.string().nullable().default(null),
      pending: z.boolean().optional(),
    })
    .optional(),
  data: z.object({
    name: z.string().optional(),
    options: z
      .array(z.object({ name: z.string(), value: z.coerce.string().pipe(text) }))
      .default([]),
    custom_id: z.string().default(''),
    values: z.array(text).default([]),
    /** A modal's fields, each in a label or in a row. */
    components: z
      .array(z.object({ component: field.optional(), components: z.array(field).default([]) }))
      .default([]),
  }),
});

const interaction = z.union([z.object({ type: z.literal(INTERACTION.ping) }), request]);

export type Interaction = z.infer<typeof request>;

export function parseInteraction(body: Buffer): z.infer<typeof interaction> {
  try {
    return interaction.parse(JSON.parse(body.toString()));
  } catch {
    throw badRequest('invalid_request', 'This is not an interaction that the bot knows.');
  }
}

/** Which command or action is meant, and with what. */
export function readCall({ data }: Interaction): { name: string } & Omit<BotCall, 'user'> {
  const [action = '', argument = data.values[0] ?? ''] = data.custom_id.split(':');
  const fields = data.components.flatMap(({ component, components }) => component ?? components);
  return {
    name: data.name ?? action,
    argument,
    values: Object.fromEntries([
      ...data.options.map(({ name, value }) => [name, value]),
      ...fields.map(({ custom_id, value, values }) => [custom_id, value ?? values?.[0] ?? '']),
    ]),
  };
}
