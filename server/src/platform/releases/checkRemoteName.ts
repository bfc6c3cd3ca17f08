import manifestSchema from '@guildhall/sdk/remote.schema.json' with { type: 'json' };
import { OperatorError } from '../../core/OperatorError';

export function checkRemoteName(name: string): void {
  if (new RegExp(manifestSchema.properties.name.pattern).test(name)) return;
  throw new OperatorError(
    `"${name}" cannot name a remote. Use 2 to 32 lower-case letters, digits and hyphens, ` +
      'starting with a letter.',
  );
}
