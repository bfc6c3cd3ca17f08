import { useHost, useHostLocation } from '@guildhall/sdk';
import type { ComponentProps, MouseEvent, ReactNode } from 'react';

interface LinkProps extends Omit<ComponentProps<'a'>, 'href' | 'onClick' | 'target'> {
  /** A path of this site, from its first slash. */
  to: string;
  replace?: boolean;
}

/** A link in the shell. React Router's would put 13 kB on every page, beside a remote's own copy. */
export function Link({ to, replace, ...anchor }: LinkProps): ReactNode {
  const { location, navigator } = useHost();

  function follow(click: MouseEvent): void {
    // With a modifier key the browser opens a tab or a window, or downloads.
    if (click.metaKey || click.ctrlKey || click.shiftKey || click.altKey) return;
    click.preventDefault();
    const { pathname, search, hash } = location.get();
    if (replace || to === pathname + search + hash) navigator.replace(to);
    else navigator.push(to);
  }

  return <a {...anchor} href={to} onClick={follow} />;
}

/** A link that says when it leads to the page that is showing. */
export function NavLink(props: LinkProps): ReactNode {
  const isCurrent = useHostLocation().pathname.replace(/(.)\/$/, '$1') === props.to;
  return <Link {...props} aria-current={isCurrent ? 'page' : undefined} />;
}
