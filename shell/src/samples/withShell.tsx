import { type TestHostOptions, withHost } from '@guildhall/sdk/testing';
import type { Decorator } from 'storybook-react-rsbuild';
import { SampleShell } from './SampleShell';

/** A story's `decorators`, for a component that calls `useShell`. */
export function withShell(options?: TestHostOptions): Decorator[] {
  return [
    (Story) => (
      <SampleShell>
        <Story />
      </SampleShell>
    ),
    withHost(options),
  ];
}
