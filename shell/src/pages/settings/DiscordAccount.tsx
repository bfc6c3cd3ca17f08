import { useClub, useSignedInUser } from '@guildhall/sdk';
import { Alert, Avatar, Badge, Card } from '@guildhall/ui';
import { CircleCheck } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './DiscordAccount.module.css';

/** The Discord account behind this one. `children` are its buttons. */
export function DiscordAccount({ children }: { children: ReactNode }): ReactNode {
  const { username, discordAvatar, inGuild } = useSignedInUser();
  const invite = useClub().links.community;
  return (
    <Card className={styles.card}>
      <div className={styles.account}>
        <Avatar src={discordAvatar} name={username} size={64} />
        <p>
          <strong translate="no">{username}</strong>
          <Badge tone="success" icon={<CircleCheck />}>
            Discord Connected
          </Badge>
        </p>
      </div>
      <div className={styles.actions}>{children}</div>
      {!inGuild && (
        <Alert
          tone="warning"
          title="You are not in the club's Discord server"
          className={styles.warning}
        >
          {invite ? <a href={invite}>Join it</a> : 'Join it'}, then sync your roles.
        </Alert>
      )}
    </Card>
  );
}
