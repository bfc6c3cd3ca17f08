import { isWebAddress } from '@guildhall/rules/common/links';
import { textLength } from '@guildhall/rules/common/text';
import { SUMMARY_LENGTH } from '@guildhall/rules/zephyr/events';
import clsx from 'clsx';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import type { ClubEvent } from '../api/types';
import styles from './EventDescription.module.css';
import { ExpandButton } from './ExpandButton';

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

/** Plain text as it was typed, with its addresses as links. */
export function LinkedText({ text }: { text: string }): ReactNode {
  return <p className={styles.description}>{withLinks(text, text.length)}</p>;
}

/** Up to the end of the first paragraph: a table or a list makes no sense as running text. */
function openingOf(summary: string): string {
  const [opening = ''] = summary.split(/(?<=[.!?])\n/);
  return opening.replaceAll('\n', ' ');
}

interface EventDescriptionProps {
  event: ClubEvent;
  className?: string;
}

/** For a card. Plain text unfolds in place, and Markdown is read on the event's page. */
export function EventDescription({ event, className }: EventDescriptionProps): ReactNode {
  const [isExpanded, setExpanded] = useState(false);
  const { description: text, summary } = event;
  if (!text) return null;
  if (summary !== undefined) {
    return (
      <p className={clsx(styles.description, className)}>
        {openingOf(summary)} <Link to={`/zephyr/events/${event.id}`}>View More</Link>
      </p>
    );
  }
  const isLong = textLength(text) > SUMMARY_LENGTH;
  const isCut = isLong && !isExpanded;
  const shown = isCut ? [...text].slice(0, SUMMARY_LENGTH).join('').trimEnd() : text;

  return (
    <p className={clsx(styles.description, className)}>
      {withLinks(text, shown.length)}
      {isCut && '...'}{' '}
      {isLong && (
        <ExpandButton isExpanded={isExpanded} onChange={setExpanded}>
          {isExpanded ? 'View Less' : 'View More'}
        </ExpandButton>
      )}
    </p>
  );
}
