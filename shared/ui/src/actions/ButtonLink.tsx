import type { ElementType, ReactNode } from 'react';
import type { Polymorphic } from '../polymorphic';
import { type ButtonLook, buttonLook } from './buttonLook';

/** A link that looks like a button: `<ButtonLink as={Link} to="/login">`. */
export function ButtonLink<As extends ElementType = 'a'>({
  as,
  variant,
  size,
  icon,
  fullWidth,
  className,
  children,
  ...rest
}: Polymorphic<As, ButtonLook>): ReactNode {
  const Element: ElementType = as ?? 'a';
  return (
    <Element {...rest} {...buttonLook({ variant, size, fullWidth }, className)}>
      {icon}
      {children}
    </Element>
  );
}
