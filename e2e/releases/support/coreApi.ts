import type {
  ApiDescription,
  Operation,
} from '../../../server/src/platform/releases/gate/apiDescription';
import { schemaVariants } from '../../../server/src/platform/releases/gate/schemaVariants';

/** The operation that a request is for. A fixed segment beats a parameter. */
export function findOperation(
  api: ApiDescription,
  method: string,
  path: string,
): Operation | undefined {
  const actual = `${method} ${path}`.replace(/\/$/, '').split('/');
  const [best] = [...api.operations]
    .filter(([key]) => {
      const expected = key.replace(/\/$/, '').split('/');
      const fits = expected.every((part, index) => part === '{}' || part === actual[index]);
      return fits && expected.length === actual.length;
    })
    .sort(([a], [b]) => a.split('{}').length - b.split('{}').length);
  return best?.[1];
}

/** Deletes from a JSON value each field that its schema marks as an addition, and names them. */
export function removeAdditions(api: ApiDescription, schema: unknown, value: unknown): string[] {
  if (schema === undefined || typeof value !== 'object' || value === null) return [];
  return schemaVariants(api, schema).flatMap((variant) => {
    if (Array.isArray(value)) {
      return value.flatMap((item) => removeAdditions(api, variant.items, item));
    }
    return Object.entries(value).flatMap(([name, field]) => {
      const fieldSchema = variant.properties?.[name] ?? variant.additionalProperties;
      const isAddition = schemaVariants(api, fieldSchema).some((each) => each['x-capability']);
      if (!isAddition) return removeAdditions(api, fieldSchema, field);
      Reflect.deleteProperty(value, name);
      return [name];
    });
  });
}
