import type { FastifyReply } from 'fastify';
import { speciesNames } from '../data/species';

interface NamesCall {
  query: { names?: string };
  reply: FastifyReply;
}

let namesJson: string | undefined;

/** Adds the names that can be guessed. They dwarf the state, so their JSON is written only once. */
export function withNames<State extends object>(
  { query, reply }: NamesCall,
  state: State,
): State & { pokemons: ReturnType<typeof speciesNames> } {
  if (query.names === 'omit') return { ...state, pokemons: [] };
  namesJson ??= JSON.stringify(speciesNames());
  reply.type('application/json; charset=utf-8');
  reply.serializer(() => `${JSON.stringify(state).slice(0, -1)},"pokemons":${namesJson}}`);
  return { ...state, pokemons: speciesNames() };
}
