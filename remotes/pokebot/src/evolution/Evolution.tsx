import { useCapability } from '@guildhall/sdk';
import { Alert, Button, lazyDialog } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Schemas } from '../api/api';

const EvolutionDialog = lazyDialog(async () => (await import('./EvolutionDialog')).EvolutionDialog);

function useEvolutions(): Schemas['EvolutionOption'][] | undefined {
  const enabled = useCapability('pokebot-evolution');
  return api.useQuery('get', '/pokebot/evolution', {}, { enabled }).data?.options;
}

/** Offers to evolve the partner once it can. Its owner may leave that for as long as they like. */
export function EvolutionPrompt({ overview }: { overview: Schemas['PokebotOverview'] }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const ready = useEvolutions()?.filter((option) => option.ready) ?? [];
  const name = overview.pokemon.nick_name ?? overview.pokemon.pokemon_name;
  const button = <Button onClick={() => setIsOpen(true)}>Evolve</Button>;
  return (
    <>
      {ready.length > 0 && (
        <Alert
          role="note"
          tone="success"
          title={`${name} is ready to evolve`}
          icon={<Sparkles />}
          action={button}
        >
          {ready.length > 1 ? `It can take one of ${ready.length} forms.` : 'Whenever you like.'}
        </Alert>
      )}
      {isOpen && (
        <EvolutionDialog overview={overview} options={ready} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}

/** What lies ahead for the partner, in a sentence. */
export function NextEvolution(): ReactNode {
  const options = useEvolutions();
  if (!options) return null;
  const [first] = options;
  if (!first) return <small>It has no further evolution.</small>;
  const names = new Intl.ListFormat('en-GB', { type: 'disjunction' });
  return (
    <small>
      Evolves into <span translate="no">{names.format(options.map(({ species }) => species))}</span>{' '}
      from level {first.level}.
    </small>
  );
}
