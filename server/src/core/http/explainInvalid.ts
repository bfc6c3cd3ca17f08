import type { AnySchemaObject, ErrorObject } from 'ajv';
import { badRequest, type Failure } from './failure';

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  object: 'an object',
  array: 'a list',
};

/** In words or by example where the schema allows, since few people read regular expressions. */
function expectedForm({ format, pattern, examples }: AnySchemaObject = {}): string {
  if (format === 'date') return 'must be a real date from 2000 to 2999, written as yyyy-mm-dd';
  if (examples) return `must be written like ${examples[0]}`;
  return format ? `must be a valid ${format}` : `is not in the expected form (${pattern})`;
}

function complaint({ keyword, params, message, parentSchema }: ErrorObject): string {
  switch (keyword) {
    case 'type':
      return `must be ${[params.type]
        .flat()
        .map((type: string) => TYPE_NAMES[type] ?? type)
        .join(' or ')}`;
    case 'required':
      return 'is required';
    case 'minItems':
      return `needs at least ${params.limit}`;
    case 'maxItems':
      return `can hold at most ${params.limit}`;
    case 'minLength':
      return params.limit === 1 ? 'cannot be empty' : `needs at least ${params.limit} characters`;
    case 'maxLength':
      return `can be at most ${params.limit} characters long`;
    case 'minimum':
      return `must be at least ${params.limit}`;
    case 'maximum':
      return `can be at most ${params.limit}`;
    case 'enum':
      return `must be one of: ${params.allowedValues.join(', ')}`;
    case 'format':
    case 'pattern':
      return expectedForm(parentSchema);
    default:
      return message ?? 'is not valid';
  }
}

/** Turns a schema violation into a refusal that names the field. */
export function explainInvalid([error]: ErrorObject[]): Failure {
  if (!error) return badRequest('invalid_request', 'The request is not valid.');
  const path = error.instancePath.split('/').slice(1);
  if (error.keyword === 'required') path.push(error.params.missingProperty);
  const field = path.join('.') || undefined;
  return badRequest('invalid_request', `${field ?? 'The body'} ${complaint(error)}.`, field);
}
