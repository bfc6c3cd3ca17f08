import { useCapability, useFormDialog } from '@guildhall/sdk';
import { Button, Card, Cluster, lazyDialog, ProgressBar } from '@guildhall/ui';
import { Pencil, Smile } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import type { Schemas } from '../api/api';
import { PartnerAvatar } from '../avatar/PartnerAvatar';
import { NextEvolution } from '../evolution/Evolution';
import { useClubTime } from '../format';
import { Stage } from '../partner/Stage';
import { GenderIcon, Traits } from '../partner/Traits';
import styles from './ProfileCard.module.css';

const AvatarPicker = lazyDialog(async () => (await import('../avatar/AvatarPicker')).AvatarPicker);
const NicknameDialog = lazyDialog(async () => (await import('./NicknameDialog')).NicknameDialog);
const NICKNAME_DRAFT = 'pokebot.nickname';

export function ProfileCard({ overview }: { overview: Schemas['PokebotOverview'] }): ReactNode {
  const { pokemon, type1, type2, current_xp: earned, xp_next_level: needed } = overview;
  const canNickname = useCapability('pokebot-partner');
  const clubTime = useClubTime();
  const [isPicking, setPicking] = useState(false);
  const [isNaming, setNaming] = useFormDialog(NICKNAME_DRAFT);

  return (
    <Card as="section" aria-label="Your partner" className={styles.card}>
      <Stage sprite={overview.pokemon_sprite} name={pokemon.pokemon_name} type={type1} />
      <div className={styles.details}>
        <div className={styles.identity}>
          <PartnerAvatar src={pokemon.pokemon_avatar} />
          <div>
            <h2 translate="no">
              {pokemon.nick_name ?? pokemon.pokemon_name} <GenderIcon gender={pokemon.gender} />
            </h2>
            <p>
              {pokemon.nick_name && `${pokemon.pokemon_name} · `}
              Chosen on {clubTime(pokemon.last_interacted, { dateStyle: 'medium' })}
            </p>
          </div>
        </div>
        <Traits types={[type1, type2]} nature={pokemon.nature} shiny={pokemon.is_shiny} />
        <ProgressBar
          label={`Level ${pokemon.level}`}
          tone="accent"
          value={needed ? earned : 1}
          max={needed || 1}
          valueText={needed ? `${earned} / ${needed} XP` : 'Top level'}
        />
        <NextEvolution />
        <Cluster>
          <Button variant="secondary" size="sm" icon={<Smile />} onClick={() => setPicking(true)}>
            Change Avatar
          </Button>
          {canNickname && (
            <Button variant="secondary" size="sm" icon={<Pencil />} onClick={() => setNaming(true)}>
              Nickname
            </Button>
          )}
        </Cluster>
      </div>
      {isPicking && <AvatarPicker onClose={() => setPicking(false)} />}

      {isNaming && (
        <NicknameDialog partner={pokemon} draft={NICKNAME_DRAFT} onClose={() => setNaming(false)} />
      )}
    </Card>
  );
}
