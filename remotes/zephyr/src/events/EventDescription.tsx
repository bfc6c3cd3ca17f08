import { isWebAddress } from '@guildhall/rules/common/links';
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

/** Brackets count when they pair up, and the sentence keeps its closing punctuation. */
const ADDRESS =
  /\b(?:https?:\/\/|www\.)(?:[^\s<>"()]|\([^\s<>"()]*\))*(?:[\p{L}\p{N}/=_#-]|\([^\s<>"()]*\))/giu;

/** The text up to `end`. An address that is cut there still leads to the whole of it. */
function withLinks(text: string, end: number): ReactNode[] {
  const parts: ReactNode[] = [];
  let position = 0;
  for (const { 0: address, index } of text.matchAll(ADDRESS)) {
    const href = /^www/i.test(address) ? `https://${address}` : address;
    if (index >= end || !isWebAddress(href)) continue;
    parts.push(
      text.slice(position, index),
      <a key={index} href={href} target="_blank" rel="noreferrer nofollow">
        {address.slice(0, end - index)}
      </a>,
    );
    position = index + address.length;
  }
  return [...parts, text.slice(position, end)];
}

export function EventDescription({ text, whole, className }: EventDescriptionProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const isLong = !whole && textLength(text) > PREVIEW_LENGTH;
  const isCut = isLong && !isExpanded;

  return (
    <p className={clsx(styles.description, className)}>
      {withLinks(
        text,
        isCut ? [...text].slice(0, PREVIEW_LENGTH).join('').trimEnd().length : text.length,
      )}
      {isCut && '...'}{' '}
      {isLong && (
        <ExpandButton isExpanded={isExpanded} onChange={setExpanded}>
          {isExpanded ? 'View Less' : 'View More'}
        </ExpandButton>
      )}
    </p>
  );
}
