import { counted } from '@guildhall/rules/common/counted';
import { useFormDialog, useHasApp } from '@guildhall/sdk';
import { Avatar, Button, Card, lazyDialog, Name, RoleBadges } from '@guildhall/ui';
import { Bell, Sparkles } from 'lucide-react';
import { type ReactNode, useId } from 'react';
import type { Schemas } from '../api/api';
import { PartnerSummary } from './PartnerSummary';
import styles from './UserCard.module.css';

const NotificationDialog = lazyDialog(
  async () => (await import('../notifications/NotificationDialog')).NotificationDialog,
);
const AddXpDialog = lazyDialog(async () => (await import('./AddXpDialog')).AddXpDialog);

export function UserCard({ user }: { user: Schemas['AdminUser'] }): ReactNode {
  const nameId = useId();
  const noPartnerId = useId();
  const [isAddingXp, setAddingXp] = useFormDialog(`admin.xp.${user.id}`);
  const [isWriting, setWriting] = useFormDialog(`admin.notify.${user.id}`);
  const hasPokebot = useHasApp('pokebot');
  const hasZephyr = useHasApp('zephyr');
  const { username, pokebot_pokemon: partner } = user;
  const roles = {
    isBoard: user.is_board,
    isCaptain: user.is_captain,
    isMod: user.is_mod,
    isMember: user.is_member,
  };

  return (
    <Card as="article" aria-labelledby={nameId} className={styles.card}>
      <div className={styles.person}>
        <Avatar pixelated size={64} name={username} src={partner?.pokemon_avatar} />
        <div className={styles.names}>
          <h3 id={nameId}>
            <Name>{username}</Name>{' '}
            {user.nickname && (
              <small>
                <Name>{user.nickname}</Name>
              </small>
            )}
          </h3>
          <RoleBadges short roles={roles} />
        </div>
      </div>
      <ul className={styles.facts}>
        <li>ID {user.id}</li>
        <li>Discord {user.discord_id}</li>
        {hasZephyr && !('tokens_off' in user) && <li>{counted(user.equipment_tokens, 'token')}</li>}
        {hasPokebot && <li>{counted(user.rerolls, 'reroll')}</li>}
      </ul>
      {partner && <PartnerSummary partner={partner} />}
      {hasPokebot && !partner && (
        <p id={noPartnerId} className={styles.noPartner}>
          No Pokémon yet, so there is nothing to add XP to.
        </p>
      )}
      <div className={styles.actions}>
        {hasPokebot && (
          <Button
            variant="secondary"
            icon={<Sparkles />}
            disabled={!partner}
            aria-describedby={partner ? nameId : noPartnerId}
            onClick={() => setAddingXp(true)}
          >
            Add XP
          </Button>
        )}
        <Button
          variant="secondary"
          icon={<Bell />}
          aria-describedby={nameId}
          onClick={() => setWriting(true)}
        >
          Notify
        </Button>
      </div>
      {isWriting && <NotificationDialog to={user} onClose={() => setWriting(false)} />}
      {isAddingXp && partner && (
        <AddXpDialog user={user} partner={partner} onClose={() => setAddingXp(false)} />
      )}
    </Card>
  );
}
