import type { ComponentProps, ElementType } from 'react';

/** Props of a component that renders as any element or component, such as a router's link. */
export type Polymorphic<As extends ElementType, Own = unknown> = Own & { as?: As } & Omit<
    ComponentProps<As>,
    keyof Own | 'as'
  >;
