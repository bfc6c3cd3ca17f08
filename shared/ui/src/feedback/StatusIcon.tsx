import { CircleAlert, CircleCheck, Info, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';

export type Status = 'info' | 'success' | 'warning' | 'danger';

const icons = { info: Info, success: CircleCheck, warning: TriangleAlert, danger: CircleAlert };

/** Each status has its own shape, so that its meaning does not rest on colour. */
export function StatusIcon({ status }: { status: Status }): ReactNode {
  const Icon = icons[status];
  return <Icon size={20} />;
}
