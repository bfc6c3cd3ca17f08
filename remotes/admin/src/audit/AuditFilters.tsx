import { ADMIN_TEXT_LIMITS } from '@guildhall/rules/admin/admin';
import { Button, Card, returnFocus, Select, TextField } from '@guildhall/ui';
import { X } from 'lucide-react';
import type { ChangeEvent, ReactNode } from 'react';
import type { Schemas } from '../api/api';
import styles from './AuditFilters.module.css';

export const NO_FILTERS = { search: '', actor: '', area: '', from: '', to: '' };

export type Filters = typeof NO_FILTERS;

export function isFiltered(filters: Filters): boolean {
  return Object.values(filters).some(Boolean);
}

interface AuditFiltersProps {
  filters: Filters;
  areas?: Schemas['AuditArea'][];
  rangeError?: string;
  onChange: (filters: Filters) => void;
  /** How many entries match. */
  children: ReactNode;
}

interface Binding {
  value: string;
  onChange(event: ChangeEvent<{ value: string }>): void;
}

export function AuditFilters(props: AuditFiltersProps): ReactNode {
  const { filters, areas = [], rangeError, onChange, children } = props;

  function bind(name: keyof Filters): Binding {
    return {
      value: filters[name],
      onChange: (event) => onChange({ ...filters, [name]: event.target.value }),
    };
  }
  const text = { type: 'search', maxLength: ADMIN_TEXT_LIMITS.search };

  return (
    <Card as="search" aria-label="Audit log" className={styles.filters}>
      <TextField
        className={styles.wide}
        label="Search"
        placeholder="An action or a username"
        {...text}
        {...bind('search')}
      />
      <TextField label="Done by" placeholder="Anyone" {...text} {...bind('actor')} />
      <Select label="Area" {...bind('area')}>
        <option value="">All areas</option>
        {areas.map(({ key, label }) => (
          <option key={key} value={key}>
            {label}
          </option>
        ))}
      </Select>
      <TextField label="From" type="date" {...bind('from')} />
      <TextField label="To" type="date" error={rangeError} {...bind('to')} />
      <div className={styles.outcome}>
        <p role="status">{children}</p>
        {isFiltered(filters) && (
          <span ref={returnFocus}>
            <Button variant="ghost" size="sm" icon={<X />} onClick={() => onChange(NO_FILTERS)}>
              Clear Filters
            </Button>
          </span>
        )}
      </div>
    </Card>
  );
}
