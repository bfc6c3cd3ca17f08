import { DocsContainer, type DocsContainerProps } from '@storybook/addon-docs/blocks';
import {
  type PropsWithChildren,
  type ReactNode,
  useLayoutEffect,
  useSyncExternalStore,
} from 'react';
import { GLOBALS_UPDATED, SET_GLOBALS } from 'storybook/internal/core-events';
import { storybookTheme } from './storybookTheme';

/** Docs pages follow the toolbar's theme. Left white, they would hold the dark theme's controls. */
export function ThemedDocs(props: PropsWithChildren<DocsContainerProps>): ReactNode {
  const { channel } = props.context;
  const chosen: string = useSyncExternalStore(
    (onChange) => {
      channel.on(GLOBALS_UPDATED, onChange);
      return () => channel.off(GLOBALS_UPDATED, onChange);
    },
    () =>
      (channel.last(GLOBALS_UPDATED) ?? channel.last(SET_GLOBALS))?.[0].globals.theme ?? 'light',
  );
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen;
  }, [chosen]);

  const isDark =
    chosen === 'system' ? matchMedia('(prefers-color-scheme: dark)').matches : chosen === 'dark';
  return <DocsContainer {...props} theme={isDark ? storybookTheme.dark : storybookTheme.light} />;
}
