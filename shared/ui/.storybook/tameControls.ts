import { isValidElement } from 'react';
import type { ArgTypesEnhancer } from 'storybook/internal/types';

/** Storybook offers any `ReactNode` as raw JSON. Text gets a text box here, and markup no control. */
export const tameControls: ArgTypesEnhancer = ({ argTypes, initialArgs }) => {
  const tamed = Object.entries(argTypes).map(([name, argType]) => {
    const value: unknown = initialArgs[name];
    if ([value].flat().some(isValidElement))
      return [name, { ...argType, control: { disable: true } }];
    const isNode = argType.table?.type?.summary === 'ReactNode';
    return [name, isNode ? { ...argType, control: { type: 'text' } } : argType];
  });
  return Object.fromEntries(tamed);
};
