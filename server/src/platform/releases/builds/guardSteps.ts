import type { GuardStepRule, RemoteManifest } from '@guildhall/sdk/contract';
import { z } from 'zod';
import { badRequest } from '../../../core/http/failure';

export type GuardSteps = Record<string, GuardStepRule>;

const rules = z.record(
  z.string().max(60),
  z.strictObject({
    call: z
      .string()
      .regex(/^\/[\w/?&=-]{0,199}$/, 'Not a path under /v1')
      .optional(),
    field: z.string().regex(/^\w{1,60}$/, 'Not the name of a field'),
    when: z.enum(['set', 'unset']).optional(),
    shell: z.boolean().optional(),
  }),
);

/** The `x-guard-steps` of an API description. It refuses those that the shell could not run. */
export function readGuardSteps(api: unknown): GuardSteps {
  const parsed = rules.safeParse(Object(api)['x-guard-steps'] ?? {});
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const where = ['x-guard-steps', ...(issue?.path ?? [])].join('.');
  throw badRequest('invalid_build', `openapi.json is not valid at "${where}": ${issue?.message}.`);
}

/**
 * The rule of each step that a release has a page for. One that its own description leaves out is
 * looked up in those that came with the server, since it is the server that answers the question.
 */
export function guardStepsOf(
  { guardPages = {} }: RemoteManifest,
  api: unknown,
  bundled: Iterable<{ api: unknown }> = [],
): GuardSteps {
  const descriptions = [...bundled, { api }];
  const known = descriptions.flatMap((each) => Object.entries(readGuardSteps(each.api)));
  return Object.fromEntries(known.filter(([step]) => Object.hasOwn(guardPages, step)));
}

export function guardStepProblems(
  { guardPages = {} }: RemoteManifest,
  steps: GuardSteps,
): string[] {
  return Object.keys(guardPages)
    .filter((step) => !Object.hasOwn(steps, step))
    .map((step) => `It has a page for the guard's ${step} step, which no x-guard-steps describes.`);
}
