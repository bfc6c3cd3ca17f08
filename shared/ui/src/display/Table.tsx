import type { Key, ReactNode } from 'react';
import { VisuallyHidden } from '../layout/VisuallyHidden';
import styles from './Table.module.css';

export interface TableColumn<Row> {
  header: string;
  cell: (row: Row) => ReactNode;
  align?: 'start' | 'end';
  /** Keeps the header for screen readers only, as for a column of buttons. */
  hideHeader?: boolean;
}

interface TableProps<Row> {
  /** The table's name for screen readers. */
  caption: string;
  columns: readonly TableColumn<Row>[];
  rows: readonly Row[];
  rowKey: (row: Row) => Key;
}

/** Where its container is narrow, each row becomes a list of labelled values. */
export function Table<Row>({ caption, columns, rows, rowKey }: TableProps<Row>): ReactNode {
  return (
    <div className={styles.frame}>
      <table className={styles.table} aria-label={caption}>
        <thead>
          <tr>
            {columns.map(({ header, align, hideHeader }) => (
              <th key={header} scope="col" data-align={align}>
                {hideHeader ? <VisuallyHidden>{header}</VisuallyHidden> : header}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={rowKey(row)}>
              {columns.map(({ header, cell, align, hideHeader }) => (
                <td key={header} data-label={hideHeader ? undefined : header} data-align={align}>
                  <div>{cell(row)}</div>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
