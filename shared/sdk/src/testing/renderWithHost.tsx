import { type RenderResult, render } from '@testing-library/react';
import type { ReactNode } from 'react';
import { createTestHost, type TestHost, type TestHostOptions } from './createTestHost';
import { TestProviders } from './TestProviders';

/** Renders with the real providers on a test host. */
export function renderWithHost(
  ui: ReactNode,
  options: TestHostOptions = {},
): RenderResult & { host: TestHost } {
  const host = createTestHost(options);
  const view: RenderResult = render(ui, {
    wrapper: (props) => <TestProviders {...props} host={host} route={options.route} />,
  });
  return Object.assign(view, { host });
}
