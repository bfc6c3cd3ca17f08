import { refuseAccess } from '@guildhall/rules/common/access';
import { counted, formatNumber } from '@guildhall/rules/common/counted';
import { ATTACK_XP, RAID_REWARD_XP } from '@guildhall/rules/pokebot/raid';
import { useInvalidate, useLive, useNow, useSignedInUser, useToast } from '@guildhall/sdk';
import { Button, Card, Cluster, Loaded, ProgressBar, Section, TypeBadge } from '@guildhall/ui';
import { Swords } from 'lucide-react';
import { type ReactNode, useEffect } from 'react';
import { api, type Schemas } from '../api/api';
import { useMoment } from '../format';
import { Confetti } from '../news/Confetti';
import { useHasBeen } from '../news/useNews';
import { Stage } from '../partner/Stage';
import styles from './RaidCard.module.css';

type Raid = Schemas['Raid'];

const DAY_MS = 86_400_000;

const MATCHUPS: Record<number, string> = {
  0.5: ', halved by a poor type matchup',
  2: ', doubled by a good type matchup',
};

/** The week's boss, whose health falls as anyone in the club attacks. */
export function RaidCard({ points }: { points: number }): ReactNode {
  const query = api.useQuery('get', '/pokebot/raid');
  useLive('pokebot.raid', ['/pokebot/raid']);
  return (
    <Card>
      <Section title="Weekly Raid" icon={<Swords />}>
        <Loaded query={query} title="Failed to load the raid" level={3} height="22rem">
          {(raid) => <Battle key={raid.ends_at} raid={raid} points={points} />}
        </Loaded>
      </Section>
    </Card>
  );
}

function Battle({ raid, points }: { raid: Raid; points: number }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const moment = useMoment();
  const whyNot = useWhyNotAttack(raid);
  const isDefeated = raid.hp === 0;
  const hasJustFallen = useHasBeen(!isDefeated) && isDefeated;
  const attack = api.useMutation('post', '/pokebot/raid/attack', {
    onError: (error) => toast.failure(error, 'Failed to attack'),
    onSettled: () => invalidate('/pokebot/'),
  });
  const hit = raid.attacked_today ? attack.data : undefined;

  // The reward may have been won by someone else's blow.
  useEffect(() => {
    if (hasJustFallen) void invalidate('/pokebot/');
  }, [hasJustFallen, invalidate]);

  return (
    <div className={styles.battle} data-defeated={isDefeated} data-hit={Boolean(hit)}>
      <Stage sprite={raid.sprite} name="" type={raid.type1} className={styles.stage}>
        {hasJustFallen && <Confetti />}
        {hit && (
          <span aria-hidden className={styles.damage}>
            −{formatNumber(hit.damage)}
          </span>
        )}
      </Stage>
      <Cluster>
        <h3 translate="no">{raid.species}</h3>
        {[raid.type1, raid.type2].map((type) => type && <TypeBadge key={type} type={type} />)}
      </Cluster>
      <ProgressBar
        label="Boss health"
        tone="danger"
        value={raid.hp}
        max={raid.max_hp}
        valueText={
          isDefeated ? 'Defeated' : `${formatNumber(raid.hp)} / ${formatNumber(raid.max_hp)} HP`
        }
      />
      <p role="status">{describeStanding(raid, hit)}</p>
      {raid.can_attack && points > 0 && (
        <p className={styles.small}>
          Spend your {counted(points, 'training point')} below first, and it will do more.
        </p>
      )}
      {!isDefeated && (
        <Button
          fullWidth
          icon={<Swords />}
          disabledReason={whyNot}
          pending={attack.isPending}
          onClick={() => attack.mutate({})}
        >
          Attack
        </Button>
      )}
      <p className={styles.small}>
        {isDefeated
          ? `The next boss comes ${moment(raid.ends_at)}.`
          : `It leaves ${moment(raid.ends_at)}. If it falls first, everyone who attacked earns ${RAID_REWARD_XP} XP.`}
      </p>
      <Raiders raid={raid} />
    </div>
  );
}

function useWhyNotAttack(raid: Raid): string | null {
  const refusal = refuseAccess('guild', useSignedInUser());
  const isLastDay = Date.parse(raid.ends_at) - useNow().getTime() <= DAY_MS;
  if (raid.can_attack) return null;
  if (refusal) return refusal.message;
  return isLastDay ? 'That was your last attack on this boss.' : 'You can attack again tomorrow.';
}

function describeStanding(raid: Raid, hit?: Schemas['RaidAttack']): string {
  const { next_attack: next, my_damage: dealt } = raid;
  if (raid.hp === 0) {
    return dealt > 0
      ? `The club won! You did ${formatNumber(dealt)} damage, and earned ${RAID_REWARD_XP} XP.`
      : 'The club won this raid.';
  }
  if (hit) return `You did ${formatNumber(hit.damage)} damage, and earned ${hit.reward.xp} XP.`;
  if (!raid.can_attack || !next) return `You have done ${formatNumber(dealt)} damage this week.`;
  const matchup = MATCHUPS[next.effectiveness] ?? '';
  return `Your attack earns ${ATTACK_XP} XP and does ${formatNumber(next.damage)} damage${matchup}.`;
}

function Raiders({ raid: { top, participants } }: { raid: Raid }): ReactNode {
  if (participants === 0) return null;
  return (
    <div className={styles.raiders}>
      <h4>{counted(participants, 'raider')}</h4>
      <ol aria-label="Most damage">
        {top.map(({ username, damage, is_mine: isMine }, place) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row is a place, and names may repeat.
          <li key={place}>
            {isMine ? <strong>You</strong> : <bdi translate="no">{username}</bdi>}{' '}
            <small>{formatNumber(damage)}</small>
          </li>
        ))}
      </ol>
    </div>
  );
}
