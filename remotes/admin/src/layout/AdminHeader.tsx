import { PageHeader, type Tone } from '@guildhall/ui';
import type { ReactNode } from 'react';

interface AdminHeaderProps {
  title: string;
  subtitle: string;
  /** The address of an illustration. */
  art: string;
  tone?: Tone;
  actions?: ReactNode;
}

export function AdminHeader({ art, ...header }: AdminHeaderProps): ReactNode {
  return <PageHeader hero {...header} art={<img src={art} alt="" width={176} height={132} />} />;
}
