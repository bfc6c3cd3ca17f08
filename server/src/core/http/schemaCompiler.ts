import { Ajv2020, type Options, type ValidateFunction } from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import type { JsonSchema } from './description';

/** Compiles schemas that refer into the description's `components`, each on first use. */
export function schemaCompiler(
  components: object,
  options: Options,
): (schema: JsonSchema) => ValidateFunction {
  const ajv = new Ajv2020({ strict: false, validateSchema: false, verbose: true, ...options });
  addFormats(ajv);
  ajv.addSchema({ components }, 'api');
  const compiled = new WeakMap<JsonSchema, ValidateFunction>();

  return (schema) => {
    let validate = compiled.get(schema);
    if (!validate) {
      const rooted = JSON.stringify(schema).replaceAll('"$ref":"#/', '"$ref":"api#/');
      validate = ajv.compile(JSON.parse(rooted));
      compiled.set(schema, validate);
    }
    return validate;
  };
}
