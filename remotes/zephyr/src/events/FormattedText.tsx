import type { ReactNode } from 'react';
import styles from './FormattedText.module.css';

/** Takes only what `renderMarkdown` wrote, here or on the server. */
export function FormattedText({ html }: { html: string }): ReactNode {
  // biome-ignore lint/security/noDangerouslySetInnerHtml: the renderer escapes every tag in the text
  return <div className={styles.text} dangerouslySetInnerHTML={{ __html: html }} />;
}
