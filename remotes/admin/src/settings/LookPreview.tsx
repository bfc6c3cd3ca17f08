import { useClub } from '@guildhall/sdk';
import { Badge, Button, Grid, Logo, Name, useSettled } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { api } from '../api/api';
import styles from './LookPreview.module.css';

interface LookPreviewProps {
  logo: string | null;
  color: string | null;
  welcome: string | null;
}

const THEMES = [
  ['light', 'Light'],
  ['dark', 'Dark'],
];

/** The server works the shades out, so the preview has the very ones that members will get. */
function useTokens(color: string | null): Record<string, string> | undefined {
  const settled = useSettled(color ?? '', 120);
  const { data } = api.useQuery(
    'get',
    '/admin/shades',
    { params: { query: { color: settled } } },
    { enabled: settled !== '', placeholderData: keepPreviousData, staleTime: Infinity },
  );
  return settled ? data?.tokens : undefined;
}

/** The top of the home page in both themes, with what has not been saved yet. */
export function LookPreview({ logo, color, welcome }: LookPreviewProps): ReactNode {
  const { name } = useClub();
  const tokens = useTokens(color);
  return (
    <Grid min="16rem" gap={3}>
      {THEMES.map(([theme, label]) => (
        <div key={theme} role="img" aria-label={`Preview of the ${theme} theme`}>
          <div inert data-theme={theme} data-unbranded style={tokens} className={styles.page}>
            <div className={styles.bar}>
              <Logo src={logo} name={name} size={28} />
              <Badge tone="primary">{label}</Badge>
            </div>
            <div className={styles.hero}>
              <strong>
                Welcome to <Name>{name}</Name>
              </strong>
              {welcome && <p>{welcome}</p>}
              <Button size="sm">Get Started</Button>
            </div>
          </div>
        </div>
      ))}
    </Grid>
  );
}
