import { ButtonLink, Cluster, CopyField } from '@guildhall/ui';
import { CalendarPlus } from 'lucide-react';
import type { ReactNode } from 'react';

interface FeedAddressProps {
  label: string;
  url: string;
  /** More buttons. */
  children?: ReactNode;
}

export function FeedAddress({ label, url, children }: FeedAddressProps): ReactNode {
  return (
    <>
      <CopyField label={label} value={url} />
      <Cluster>
        <ButtonLink
          href={url.replace(/^https?:/, 'webcal:')}
          variant="secondary"
          size="sm"
          icon={<CalendarPlus />}
        >
          Open in calendar app
        </ButtonLink>
        {children}
      </Cluster>
    </>
  );
}
