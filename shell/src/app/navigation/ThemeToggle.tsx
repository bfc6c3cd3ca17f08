import { useTheme, useToast, useUser } from '@guildhall/sdk';
import { IconButton } from '@guildhall/ui';
import { Moon, Sun } from 'lucide-react';
import type { ReactNode } from 'react';
import { useShell } from '../../platform/shell/ShellContext';
import { saveTheme } from '../../platform/theme/createTheme';

export function ThemeToggle(): ReactNode {
  const { theme, client } = useShell();
  const user = useUser();
  const toast = useToast();
  const other = useTheme().resolved === 'dark' ? 'light' : 'dark';

  function toggle(): void {
    theme.choose(other);
    if (!user) return;
    saveTheme(client, () => theme.get().setting).catch((error) =>
      toast.failure(error, 'Failed to update appearance settings. Please try again.'),
    );
  }

  return (
    <IconButton
      label={`Switch to the ${other} theme`}
      icon={other === 'dark' ? <Moon /> : <Sun />}
      onClick={toggle}
    />
  );
}
