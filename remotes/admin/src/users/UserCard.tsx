import { counted } from '@guildhall/rules/common/counted';
import { useHasApp } from '@guildhall/sdk';
import { Avatar, Button, Card, RoleBadges } from '@guildhall/ui';
import { Bell, Sparkles } from 'lucide-react';
import { type ReactNode, useId, useState } from 'react';
import type { Schemas } from '../api/api';
import { NotificationDialog } from '../notifications/NotificationDialog';
import { AddXpDialog } from './AddXpDialog';
import { PartnerSummary } from './PartnerSummary';
import styles from './UserCard.module.css';

export function UserCard({ user }: { user: Schemas['AdminUser'] }): ReactNode {
  const nameId = useId();
  const noPartnerId = useId();
  const [dialog, setDialog] = useState<'xp' | 'notify'>();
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
            {username} {user.nickname && <small>{user.nickname}</small>}
          </h3>
          <RoleBadges short roles={roles} />
        </div>
      </div>
      <ul className={styles.facts}>
        <li>ID {user.id}</li>
        <li>Discord {user.discord_id}</li>
        {hasZephyr && <li>{counted(user.equipment_tokens, 'token')}</li>}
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
            onClick={() => setDialog('xp')}
          >
            Add XP
          </Button>
        )}
        <Button
          variant="secondary"
          icon={<Bell />}
          aria-describedby={nameId}
          onClick={() => setDialog('notify')}
        >
          Notify
        </Button>
      </div>
      {dialog === 'notify' && <NotificationDialog to={user} onClose={() => setDialog(undefined)} />}
      {dialog === 'xp' && partner && (
        <AddXpDialog user={user} partner={partner} onClose={() => setDialog(undefined)} />
      )}
    </Card>
  );
}
