import type { Answer, OperationId } from '../platform/plugin/handlers';
import type { TestResponse } from './TestClient';

/** The body of a call that must succeed. The club has checked it against the description. */
export async function answerOf<Id extends OperationId>(
  _operation: Id,
  call: Promise<TestResponse>,
): Promise<Answer<Id>> {
  const { status, body } = await call;
  if (status !== 200) throw new Error(`Answered ${status}: ${JSON.stringify(body)}`);
  return body as Answer<Id>;
}
