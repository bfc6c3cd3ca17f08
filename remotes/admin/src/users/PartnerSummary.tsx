import { formatNumber } from '@guildhall/rules/common/counted';
import { levelProgress } from '@guildhall/rules/pokebot/levels';
import { Badge, Name, ProgressBar, Stack } from '@guildhall/ui';
import { Sparkle } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Schemas } from '../api/api';
import { Figures } from '../layout/Figures';
import styles from './PartnerSummary.module.css';

export function PartnerSummary({ partner }: { partner: Schemas['AdminPartner'] }): ReactNode {
  const { pokemon_name: species, nick_name: nickname, level, experience } = partner;
  const { earned, needed } = levelProgress(experience);
  return (
    <Stack gap={2}>
      <p className={styles.name}>
        {nickname ? (
          <>
            <Name>{nickname}</Name> the {species}
          </>
        ) : (
          species
        )}
        {partner.is_shiny && (
          <Badge tone="warning" icon={<Sparkle />}>
            Shiny
          </Badge>
        )}
      </p>
      <ProgressBar
        label={`Level ${level}`}
        value={needed === 0 ? 1 : earned / needed}
        max={1}
        valueText={`${formatNumber(experience)} XP`}
      />
      <Figures
        of={{
          HP: `${partner.hp}/${partner.max_hp}`,
          Attack: partner.attack,
          Defense: partner.defense,
          Wins: partner.wins,
          Losses: partner.losses,
          'Training pts': partner.training_points,
        }}
      />
    </Stack>
  );
}
