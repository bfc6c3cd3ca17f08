import { textLength } from '@guildhall/rules/common/text';
import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import styles from './EventDescription.module.css';
import { ExpandButton } from './ExpandButton';

const PREVIEW_LENGTH = 300;

interface EventDescriptionProps {
  text: string;
  /** Shows all of a long text at once. */
  whole?: boolean;
  className?: string;
}

export function EventDescription({ text, whole, className }: EventDescriptionProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const isLong = !whole && textLength(text) > PREVIEW_LENGTH;
  const preview = `${[...text].slice(0, PREVIEW_LENGTH).join('').trimEnd()}...`;

  return (
    <p className={clsx(styles.description, className)}>
      {isLong && !isExpanded ? preview : text}{' '}
      {isLong && (
        <ExpandButton isExpanded={isExpanded} onChange={setExpanded}>
          {isExpanded ? 'View Less' : 'View More'}
        </ExpandButton>
      )}
    </p>
  );
}
