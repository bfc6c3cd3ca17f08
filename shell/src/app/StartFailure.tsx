import { describeError } from '@guildhall/sdk';
import { ErrorState, Page } from '@guildhall/ui';
import type { ReactNode } from 'react';

export function StartFailure({ error }: { error: unknown }): ReactNode {
  return (
    <main>
      <Page width="narrow">
        <ErrorState level={1} title="The site couldn't start" onRetry={() => location.reload()}>
          {describeError(error)}
        </ErrorState>
      </Page>
    </main>
  );
}
