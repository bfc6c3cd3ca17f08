import clsx from 'clsx';
import { type ComponentProps, type ReactNode, useId } from 'react';
import styles from './Section.module.css';

interface SectionProps extends Omit<ComponentProps<'section'>, 'title'> {
  title: ReactNode;
  description?: ReactNode;
  icon?: ReactNode;
  actions?: ReactNode;
  level?: 2 | 3;
}

/** A titled part of a page or card, which screen readers list as a region. */
export function Section({
  title,
  description,
  icon,
  actions,
  level = 2,
  className,
  children,
  ...rest
}: SectionProps): ReactNode {
  const titleId = useId();
  const Heading = level === 2 ? 'h2' : 'h3';
  return (
    <section aria-labelledby={titleId} {...rest} className={clsx(styles.section, className)}>
      <div className={styles.top}>
        <div className={styles.text}>
          <Heading id={titleId} className={styles.title}>
            {icon}
            {title}
          </Heading>
          {description && <p className={styles.description}>{description}</p>}
        </div>
        {actions && <div className={styles.actions}>{actions}</div>}
      </div>
      {children}
    </section>
  );
}
