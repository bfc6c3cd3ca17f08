import { type ComponentType, type ReactElement, type ReactNode, useMemo } from 'react';
import { createTestHost, type TestHostOptions } from './createTestHost';
import { TestProviders } from './TestProviders';

interface StoryContext {
  parameters: { host?: TestHostOptions };
  globals: { theme?: unknown };
}

interface StoryHostProps {
  base: TestHostOptions;
  context: StoryContext;
  children: ReactNode;
}

function StoryHost({ base, context, children }: StoryHostProps): ReactNode {
  const own = context.parameters.host;
  const theme = context.globals.theme === 'dark' ? 'dark' : 'light';
  const host = useMemo(
    () => createTestHost({ theme, ...base, ...own, api: { ...base.api, ...own?.api } }),
    [base, own, theme],
  );
  return (
    <TestProviders host={host} route={own?.route ?? base.route}>
      {children}
    </TestProviders>
  );
}

/** A Storybook decorator. A story overrides its options with `parameters: { host: {…} }`. */
export function withHost(
  options: TestHostOptions = {},
): (Story: ComponentType, context: StoryContext) => ReactElement {
  return (Story, context) => (
    <StoryHost base={options} context={context}>
      <Story />
    </StoryHost>
  );
}
