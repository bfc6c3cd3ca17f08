import { formatDay } from '@guildhall/rules/common/calendar';
import { useFormDialog } from '@guildhall/sdk';
import { BackLink, Button, Card, Loaded, lazyDialog, Name, Section, Stack } from '@guildhall/ui';
import { keepPreviousData } from '@tanstack/react-query';
import { PenLine } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link } from 'react-router';
import { api } from '../../api/api';
import type { TokenLedger } from '../../api/types';
import { Ledger } from '../../tokens/Ledger';
import { BalanceBar } from './BalanceBar';
import styles from './HolderLedger.module.css';

const CorrectionDialog = lazyDialog(
  async () => (await import('./CorrectionDialog')).CorrectionDialog,
);

export function HolderLedger({ userId }: { userId: number }): ReactNode {
  const [page, setPage] = useState(1);
  const holders = api.useQuery('get', '/zephyr/tokens/holders').data?.holders;
  const name = holders?.find((holder) => holder.user_id === userId)?.name;
  const history = api.useQuery(
    'get',
    '/zephyr/tokens/holders/{id}',
    { params: { path: { id: userId }, query: { page } } },
    { placeholderData: keepPreviousData },
  );

  return (
    <Stack gap={2}>
      <BackLink as={Link} to="/zephyr/manage/tokens">
        All Holders
      </BackLink>
      <Section
        title={
          name ? (
            <span>
              Token history of <Name>{name}</Name>
            </span>
          ) : (
            'Ledger'
          )
        }
      >
        <Loaded query={history} title="Could not load the ledger" level={3} height="20rem">
          {(ledger) => (
            <div className={styles.columns}>
              <Balance userId={userId} ledger={ledger} />
              <Card>
                <Ledger ledger={ledger} onPageChange={setPage} />
              </Card>
            </div>
          )}
        </Loaded>
      </Section>
    </Stack>
  );
}

function Balance({ userId, ledger }: { userId: number; ledger: TokenLedger }): ReactNode {
  const [isCorrecting, setCorrecting] = useFormDialog(`zephyr.correction.${userId}`);
  return (
    <Card>
      <Stack>
        <BalanceBar label="Balance" balance={ledger.balance} />
        <p className={styles.refresh}>
          {ledger.next_grant
            ? `The next refresh is on ${formatDay(ledger.next_grant)}.`
            : 'Without the role there is no refresh, and these tokens cannot be spent.'}
        </p>
        <Button icon={<PenLine />} onClick={() => setCorrecting(true)}>
          Correct Balance
        </Button>
      </Stack>
      {isCorrecting && (
        <CorrectionDialog
          userId={userId}
          balance={ledger.balance}
          onClose={() => setCorrecting(false)}
        />
      )}
    </Card>
  );
}
