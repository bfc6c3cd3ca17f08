import { randomInt } from 'node:crypto';
import { addDays, type Day, daysBetween } from '@guildhall/rules/common/calendar';
import { truncate } from '@guildhall/rules/common/text';
import { type EventPlan, refusePlan, SUMMARY_LENGTH } from '@guildhall/rules/zephyr/events';
import { plainDescription } from '@guildhall/rules/zephyr/markdown';
import {
  type FieldRefusal,
  type Question,
  refuseQuestions,
} from '@guildhall/rules/zephyr/questions';
import type { Timing } from '@guildhall/rules/zephyr/span';
import { badRequest } from '../../../core/http/failure';
import type { Schemas } from '../../../platform/plugin/handlers';

// What creating and editing an event share: checking a plan, and putting it in its stored form.

export function enforceField(refusal: FieldRefusal | null): void {
  if (refusal) throw badRequest(refusal.code, refusal.message, refusal.field);
}

export function enforcePlan(plan: EventPlan): void {
  enforceField(refusePlan(plan));
}

/** Stored, so that a list of events parses no Markdown. */
export function summaryOf(event: Parameters<typeof plainDescription>[0]): string | null {
  if (event.descriptionFormat !== 'markdown') return null;
  return truncate(plainDescription(event), SUMMARY_LENGTH);
}

/** The last day of an event as long as this one that starts on `date`. */
export function endDateFrom(date: Day, model: Timing): Day | null {
  return model.endDate ? addDays(date, daysBetween(model.date, model.endDate)) : null;
}

/**
 * A new question gets a random id. The dates of a series share their questions' ids and are also
 * edited apart, so counting on would give two questions the same one.
 */
export function settleQuestions(asked: Schemas['AskedQuestions'], known: Question[]): Question[] {
  enforceField(refuseQuestions(asked));
  const unclaimed = new Set(known.map(({ id }) => id));
  return asked.map(({ id, label, required = false, choices }, index) => {
    if (id !== undefined && !unclaimed.delete(id)) {
      const message = 'This event has no such question. Send a new question without an id.';
      throw badRequest('unknown_question', message, `questions.${index}.id`);
    }
    return {
      id: id ?? randomInt(1, 2 ** 31),
      label,
      required,
      ...(choices?.length && { choices }),
    };
  });
}
