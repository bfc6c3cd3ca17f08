import type { FastifyReply } from 'fastify';
import { fixedFields } from '../../../core/http/fixedFields';
import { speciesNames } from '../data/species';

interface Names {
  pokemons: ReturnType<typeof speciesNames>;
}

let addNames: ReturnType<typeof fixedFields<Names>> | undefined;

/** A game's state with the names that can be guessed, unless the caller has them already. */
export function withNames<State extends object>(
  { query, reply }: { query: { names?: string }; reply: FastifyReply },
  state: State,
): State & Names {
  if (query.names === 'omit') return { ...state, pokemons: [] };
  addNames ??= fixedFields({ pokemons: speciesNames() });
  return addNames(reply, state);
}
