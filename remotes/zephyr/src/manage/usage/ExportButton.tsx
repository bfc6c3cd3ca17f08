import type { DayRange } from '@guildhall/rules/dayRange';
import { useToast } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';

// A plain link would fail once the session is due for renewal, which only the API client does.
async function download(range: DayRange): Promise<void> {
  const { data } = await api.client.GET('/zephyr/reports/reservations.csv', {
    params: { query: range },
    parseAs: 'blob',
  });
  if (!data) return;
  const link = document.createElement('a');
  link.href = URL.createObjectURL(data);
  link.download = `reservations-${range.from}-to-${range.to}.csv`;
  link.click();
  // Safari reads the file only after its own download prompt has been answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function ExportButton({
  range,
  disabled,
}: {
  range: DayRange;
  disabled: boolean;
}): ReactNode {
  const toast = useToast();
  const exporting = useMutation({
    mutationFn: download,
    onError: (error) => toast.failure(error, 'Could not export the reservations'),
  });
  return (
    <Button
      variant="secondary"
      icon={<Download />}
      disabled={disabled}
      pending={exporting.isPending}
      onClick={() => exporting.mutate(range)}
    >
      Export CSV
    </Button>
  );
}
