import { textLength } from '@guildhall/rules/common/text';
import { z } from 'zod';

// What Discord's documentation says that it accepts. It shares no figure with the bot's own code.

function text(most: number, least = 1): z.ZodString {
  const fits = (value: string) => textLength(value) <= most && textLength(value.trim()) >= least;
  return z.string().refine(fits, `Must be between ${least} and ${most} in length.`);
}

function areDistinct(values: (string | undefined)[]): boolean {
  const given = values.filter((value) => value !== undefined);
  return new Set(given).size === given.length;
}

const address = z.url({ protocol: /^https?$/ });

const embed = z.object({
  title: text(256).optional(),
  description: text(4096).optional(),
  url: address.optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  timestamp: z.iso.datetime().optional(),
  fields: z
    .array(z.object({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
  image: z.object({ url: address }).optional(),
  thumbnail: z.object({ url: address }).optional(),
  footer: z.object({ text: text(2048) }).optional(),
});

function lengthOf({ title, description, footer, fields = [] }: z.infer<typeof embed>): number {
  const texts = fields.flatMap(({ name, value }) => [name, value]);
  return textLength([title, description, footer?.text, ...texts].join(''));
}

const labelled = { type: z.literal(2), label: text(80) };
const button = z.union([
  z.strictObject({ ...labelled, style: z.literal([1, 2, 3, 4]), custom_id: text(100) }),
  z.strictObject({ ...labelled, style: z.literal(5), url: address.max(512) }),
]);

const select = z.object({
  type: z.literal(3),
  custom_id: text(100),
  placeholder: text(150).optional(),
  required: z.boolean().optional(),
  options: z
    .array(z.object({ label: text(100), value: text(100), description: text(100).optional() }))
    .min(1)
    .max(25)
    .refine((options) => areDistinct(options.map(({ value }) => value)), 'Values must differ.'),
});

const row = z.object({
  type: z.literal(1),
  components: z.union([z.array(button).min(1).max(5), z.tuple([select])]),
});

export const messageBody = z
  .object({
    content: text(2000, 0).optional(),
    embeds: z.array(embed).max(10).default([]),
    components: z.array(row).max(5).default([]),
    allowed_mentions: z.object({ parse: z.array(z.string()) }).optional(),
    nonce: z.string().max(25).optional(),
    enforce_nonce: z.boolean().optional(),
    flags: z.int().optional(),
  })
  .refine(({ content, embeds }) => content || embeds.length > 0, 'Cannot send an empty message.')
  .refine(
    ({ embeds }) => embeds.reduce((sum, one) => sum + lengthOf(one), 0) <= 6000,
    'Embeds hold 6000 characters together.',
  )
  .refine(({ components }) => {
    const parts = components.flatMap((one) => [...one.components]);
    return areDistinct(parts.map((part) => ('custom_id' in part ? part.custom_id : undefined)));
  }, 'Custom ids must differ.');

const textInput = z.object({
  type: z.literal(4),
  custom_id: text(100),
  style: z.literal([1, 2]),
  max_length: z.int().min(1).max(4000).optional(),
  required: z.boolean().optional(),
});

const modal = z.object({
  custom_id: text(100),
  title: text(45),
  components: z
    .array(
      z.object({
        type: z.literal(18),
        label: text(45),
        description: text(100).optional(),
        component: z.union([textInput, select]),
      }),
    )
    .min(1)
    .max(5),
});

const choices = z.array(z.object({ name: text(100), value: text(100) })).max(25);

export const interactionAnswer = z.discriminatedUnion('type', [
  z.object({ type: z.literal(4), data: messageBody }),
  z.object({ type: z.literal(5), data: z.object({ flags: z.int().optional() }) }),
  z.object({ type: z.literal(8), data: z.object({ choices }) }),
  z.object({ type: z.literal(9), data: modal }),
]);

const named = { name: z.string().regex(/^[-_'\p{Ll}\p{N}]{1,32}$/u), description: text(100) };

const option = z.object({
  ...named,
  type: z.int().min(1).max(11),
  required: z.boolean().default(false),
  autocomplete: z.boolean().default(false),
});

const options = z
  .array(option)
  .max(25)
  .refine(
    (all) => all.every(({ required }, index) => !required || all[index - 1]?.required !== false),
    'Required options must come first.',
  );

export const commandsBody = z
  .array(z.object({ ...named, options: options.default([]) }))
  .max(100)
  .refine((commands) => areDistinct(commands.map(({ name }) => name)), 'Names must differ.');

export const scheduledEventBody = z.object({
  name: text(100),
  description: text(1000).optional(),
  privacy_level: z.literal(2),
  entity_type: z.literal(3),
  entity_metadata: z.object({ location: text(100) }),
  scheduled_start_time: z.iso.datetime(),
  scheduled_end_time: z.iso.datetime(),
  image: z
    .string()
    .regex(/^data:image\/(png|jpeg|gif);base64,/)
    .nullish(),
});

export type MessageBody = z.infer<typeof messageBody>;
export type ModalBody = z.infer<typeof modal>;
export type SelectBody = z.infer<typeof select>;
export type InteractionAnswer = z.infer<typeof interactionAnswer>;
export type CommandBody = z.infer<typeof commandsBody>[number];
export type ScheduledEventBody = z.infer<typeof scheduledEventBody>;
