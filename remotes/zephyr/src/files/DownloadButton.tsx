import { saveFile, useToast } from '@guildhall/sdk';
import { Button, type ButtonProps } from '@guildhall/ui';
import { useMutation } from '@tanstack/react-query';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';

type Separator = 'comma' | 'semicolon';

/** Where decimals have a comma, Excel would put a whole comma-separated row in one cell. */
function localSeparator(): Separator {
  return (0.5).toLocaleString(navigator.language).includes(',') ? 'semicolon' : 'comma';
}

interface DownloadButtonProps extends Pick<ButtonProps, 'size' | 'disabled' | 'children'> {
  name: string;
  fetchFile: (separator: Separator) => Promise<{ data?: Blob }>;
}

/** Not a link, which could not renew the session. */
export function DownloadButton({ name, fetchFile, ...button }: DownloadButtonProps): ReactNode {
  const toast = useToast();
  const download = useMutation({
    mutationFn: () => fetchFile(localSeparator()),
    onSuccess: ({ data }) => data && saveFile(name, data),
    onError: (error) => toast.failure(error, `Could not download ${name}`),
  });
  return (
    <Button
      {...button}
      variant="secondary"
      icon={<Download />}
      pending={download.isPending}
      onClick={() => download.mutate()}
    />
  );
}
