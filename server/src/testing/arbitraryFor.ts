import { addDays } from '@guildhall/rules/common/calendar';
import fc from 'fast-check';
import { follow } from '../core/http/description';

interface Schema {
  $ref?: string;
  type?: string | string[];
  enum?: unknown[];
  format?: string;
  pattern?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  allOf?: Schema[];
  oneOf?: Schema[];
  anyOf?: Schema[];
}

/** Values that exist in the club under test, so that calls get past "not found". */
export interface Known {
  today: string;
  ids: number[];
  texts: string[];
}

const AWKWARD_TEXT = fc.constantFrom(
  ...['', ' ', '\0', '\ud83c', '🎮'.repeat(40), '%', '_', '\\', "'; --", '=1+1', 'a\r\nb: c'],
  ...['</script><b>x', '__proto__', 'constructor', 'null', '-1', '1e99', 'x'.repeat(5000)],
  ...['0000-00-00', '2026-02-30', '2000-01-01', '2999-12-31', '24:00', 'javascript:alert(1)'],
);

const ANY_VALUE = fc.oneof(
  AWKWARD_TEXT,
  fc.constantFrom(null, true, 0, -1, 0.5, 2 ** 31, 2 ** 53, 1e300, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);

function text(schema: Schema, known: Known): fc.Arbitrary<string> {
  if (schema.format === 'date') {
    const near = fc.integer({ min: -10, max: 35 }).map((days) => addDays(known.today, days));
    const far = fc.constantFrom('2000-01-01', '2999-12-31');
    return fc.oneof({ arbitrary: near, weight: 6 }, { arbitrary: far, weight: 1 });
  }
  const { minLength, maxLength = 200, pattern } = schema;
  const fitting = pattern
    ? fc.stringMatching(new RegExp(pattern))
    : fc.string({ unit: 'grapheme', minLength, maxLength });
  return fc.oneof(fitting, fc.constantFrom(...known.texts), fc.constant('é'.repeat(maxLength)));
}

function valid(given: Schema, known: Known): fc.Arbitrary<unknown> {
  const schema = follow<Schema>(given);
  const { minimum = -(2 ** 53) + 1, maximum = 2 ** 53 - 1 } = schema;
  const choices = schema.oneOf ?? schema.anyOf;
  if (schema.enum) return fc.constantFrom(...schema.enum);
  if (choices) return fc.oneof(...choices.map((choice) => valid(choice, known)));
  if (schema.allOf) {
    const parts = fc.tuple(...schema.allOf.map((part) => valid(part, known)));
    return parts.map((values) => Object.assign({}, ...values));
  }

  switch ([schema.type].flat()[0]) {
    case 'string':
      return text(schema, known);
    case 'boolean':
      return fc.boolean();
    case 'integer':
    case 'number':
      return fc.oneof(
        fc.constantFrom(minimum, maximum),
        fc.integer({ min: 1, max: 5 }),
        fc.constantFrom(...known.ids),
      );
    case 'array':
      return fc.array(arbitraryFor(schema.items ?? {}, known), { maxLength: 3 });
    default: {
      const fields = Object.entries(schema.properties ?? {}).map(([name, field]) => [
        name,
        arbitraryFor(field, known),
      ]);
      const model: Record<string, fc.Arbitrary<unknown>> = Object.fromEntries(fields);
      return fc.record(model, { requiredKeys: schema.required ?? [] });
    }
  }
}

/** Mostly values that fit a JSON Schema, and now and then anything at all. */
export function arbitraryFor(schema: Schema, known: Known): fc.Arbitrary<unknown> {
  return fc.oneof(
    { arbitrary: valid(schema, known), weight: 9 },
    { arbitrary: ANY_VALUE, weight: 1 },
  );
}
