import { counted } from '@guildhall/rules/common/counted';
import { GAME_TITLES, GAMES, type Game } from '@guildhall/rules/pokebot/rounds';
import { useCapability, useLive, useSignedInUser } from '@guildhall/sdk';
import { Badge, Glance, GlanceRow } from '@guildhall/ui';
import { Check, Sparkles, Swords } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router';
import { api, type Schemas } from '../api/api';
import { GAME_CATALOG } from '../rounds/gameRules';
import { isDailyOpen, useLiveToday, useTodaysGames } from '../rounds/today';

const DONE = (
  <Badge tone="success" icon={<Check />}>
    Done
  </Badge>
);

function describeGame(today: Schemas['GameToday']): string {
  const { shared, daily, daily_streak: streak } = today;
  if (shared === 'open') return isDailyOpen(today) ? 'Club and daily rounds' : 'Your club guess';
  if (daily === 'started') return 'Finish your daily round';
  if (daily === 'open') {
    return streak.current > 0 ? `Keep your ${streak.current}-day streak` : 'Your daily round';
  }
  return shared === 'paused' ? 'A club round within the hour' : 'New rounds tomorrow';
}

function badgeFor(today: Schemas['GameToday']): ReactNode {
  const left = Number(today.shared === 'open') + Number(isDailyOpen(today));
  if (left > 0) return <Badge tone="primary">{left} left</Badge>;
  return today.shared === 'paused' ? undefined : DONE;
}

/** Without `today` it says what the game is, and nothing of where the player stands. */
function GameRow({ game, today }: { game: Game; today?: Schemas['GameToday'] }): ReactNode {
  const { path, subtitle, tone, Icon } = GAME_CATALOG[game];
  const isOnlyDaily = today && today.shared !== 'open' && isDailyOpen(today);
  return (
    <GlanceRow
      as={Link}
      to={{ pathname: path, search: isOnlyDaily ? '?view=daily' : undefined }}
      icon={<Icon />}
      tone={tone}
      title={GAME_TITLES[game]}
      detail={today ? describeGame(today) : subtitle}
      badge={today && badgeFor(today)}
    />
  );
}

function RaidRow({ raid }: { raid: Schemas['Raid'] }): ReactNode {
  const health = `${Math.ceil((100 * raid.hp) / raid.max_hp)}% health`;
  const done = raid.hp === 0 || raid.attacked_today ? DONE : undefined;
  return (
    <GlanceRow
      as={Link}
      to="/pokebot"
      icon={<Swords />}
      tone="danger"
      title={`Raid: ${raid.species}`}
      detail={
        raid.hp === 0 ? 'The club won' : `${health} · ${counted(raid.participants, 'raider')}`
      }
      badge={raid.can_attack ? <Badge tone="primary">Attack</Badge> : done}
    />
  );
}

/** Pokebot's cell of the home page. */
export function MyGames(): ReactNode {
  const { inGuild, suspension, pokemonName } = useSignedInUser();
  const hasPartner = pokemonName !== null;
  const today = useTodaysGames();
  const enabled = useCapability('pokebot-raid') && hasPartner;
  const raid = api.useQuery('get', '/pokebot/raid', {}, { enabled });
  useLiveToday();
  useLive('pokebot.raid', ['/pokebot/raid']);
  const standing = inGuild && hasPartner && !suspension ? today.data : undefined;

  return (
    <Glance title="Today's games" loading={today.isLoading || raid.isLoading}>
      {!hasPartner && (
        <GlanceRow
          as={Link}
          to="/pokebot/choose"
          icon={<Sparkles />}
          tone="warning"
          title="Pick a partner"
          detail="It grows as you play"
        />
      )}
      {GAMES.map((game) => (
        <GameRow key={game} game={game} today={standing?.[game]} />
      ))}
      {raid.data && (
        <RaidRow raid={{ ...raid.data, can_attack: raid.data.can_attack && !suspension }} />
      )}
    </Glance>
  );
}
