import type { DayRange } from '@guildhall/rules/zephyr/dayRange';
import { saveFile, useToast } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { api } from '../../api/api';

async function download(range: DayRange): Promise<void> {
  const { data } = await api.client.GET('/zephyr/reports/reservations.csv', {
    params: { query: range },
    parseAs: 'blob',
  });
  if (data) saveFile(`reservations-${range.from}-to-${range.to}.csv`, data);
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
