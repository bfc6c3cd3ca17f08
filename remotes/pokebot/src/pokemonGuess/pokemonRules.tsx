import { Badge, Cluster, Sprite, Stack, VisuallyHidden } from '@guildhall/ui';
import { ArrowDown, ArrowUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { api, bodyOf, type Schemas } from '../api/api';
import type { GameRules } from '../rounds/gameRules';
import { AttributeTiles } from './AttributeTiles';
import {
  type Attribute,
  attributesOf,
  describeAttribute,
  type PokemonGuess,
  VERDICT_TEXTS,
} from './attributes';

type PokemonRules = Omit<GameRules<PokemonGuess>, 'texts' | 'Board' | 'Answer' | 'HowToPlay'>;

const EMOJI = { correct: '🟩', absent: '⬛', bigger: '🔼', smaller: '🔽' };

/** What Sentry Duty and Rescue Call have in common: everything but the clue. */
export function pokemonRules(game: 'footprint' | 'cries'): PokemonRules {
  const loadHistory: PokemonRules['loadHistory'] = (query) =>
    bodyOf(api.client.GET(`/pokebot/${game}/history`, { params: { query } }));

  return {
    game,

    loadState: (names) =>
      bodyOf(api.client.GET(`/pokebot/${game}`, { params: { query: { names } } })),
    loadGuesses: () => bodyOf(api.client.GET(`/pokebot/${game}/guesses`)),
    loadHistory,
    async loadAnswer() {
      const [latest] = (await loadHistory({ page: 1, per_page: 10 })).games;
      const name = latest?.correct_pokemon_name;
      if (!name) throw new Error('The history does not have this round yet.');
      return { name, dex: latest.correct_pokemon_dex, sprite: latest.correct_pokemon_sprite };
    },
    sendGuess: (pokemon, round_id) =>
      bodyOf(api.client.POST(`/pokebot/${game}`, { body: { pokemon, round_id } })),
    soloGuesses: (round) => round.pokemon_guesses,

    isCorrect: (guess) => guess.dex === 'correct',
    describe: (guess) =>
      [guess.guess_name, ...attributesOf(guess).map(describeAttribute)].join('. '),
    toEmoji: (guess) =>
      attributesOf(guess)
        .map(({ verdict }) => EMOJI[verdict])
        .join(''),

    HistoryGuess: HistoryPokemon,
  };
}

function HistoryPokemon({ guess }: { guess: Schemas['HistoryGuess'] }): ReactNode {
  const hints = guess.correct ? undefined : guess.hints;
  return (
    <>
      <Sprite src={guess.guess_sprite} alt="" size={40} loading="lazy" />
      <div>
        <strong translate="no">{guess.guess}</strong>
        {hints && (
          <Cluster gap={1}>
            {hints.type1_match && <Badge tone="success">Type ✓</Badge>}
            {hints.generation_match && <Badge tone="success">Gen ✓</Badge>}
            <Badge tone="warning" icon={hints.dex_hint === 'bigger' ? <ArrowUp /> : <ArrowDown />}>
              Dex<VisuallyHidden>: {VERDICT_TEXTS[hints.dex_hint]}</VisuallyHidden>
            </Badge>
          </Cluster>
        )}
      </div>
    </>
  );
}

interface RevealedPokemonProps {
  answer: Schemas['RoundAnswer'];
  /** The round's clue, in small. */
  children: ReactNode;
}

export function RevealedPokemon({ answer, children }: RevealedPokemonProps): ReactNode {
  return (
    <Stack gap={2} align="center">
      <Sprite src={answer.sprite} alt="" size={128} />
      <Cluster gap={3} justify="center">
        <h3 translate="no">
          {answer.name} {answer.dex && <small>#{answer.dex}</small>}
        </h3>
        {children}
      </Cluster>
    </Stack>
  );
}

const EXAMPLE: Attribute[] = [
  { label: 'Gen', value: '1', verdict: 'correct' },
  { label: 'Type 1', value: 'electric', type: 'electric', verdict: 'absent' },
  { label: 'Weight', value: '6 kg', verdict: 'bigger' },
];

export function HintsExplained(): ReactNode {
  return (
    <>
      <p>Each guess is compared with the answer in six ways. Three of them might be:</p>
      <AttributeTiles attributes={EXAMPLE} />
      <p>
        This answer is from generation 1, its first type is not Electric, and it weighs more than 6
        kg. Arrows always point towards the answer.
      </p>
    </>
  );
}
