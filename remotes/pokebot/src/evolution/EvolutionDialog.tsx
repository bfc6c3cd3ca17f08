import { STAT_KEYS } from '@guildhall/rules/pokebot/partner';
import { describeError, useInvalidate, useSession } from '@guildhall/sdk';
import { Alert, Badge, Button, Cluster, Dialog, Sprite, TypeBadge } from '@guildhall/ui';
import { Sparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Schemas } from '../api/api';
import { Confetti } from '../news/Confetti';
import { Stage } from '../partner/Stage';
import { STATS } from '../partner/stats';
import styles from './EvolutionDialog.module.css';

type Option = Schemas['EvolutionOption'];

interface EvolutionDialogProps {
  overview: Schemas['PokebotOverview'];
  /** Those that the partner is ready for. */
  options: Option[];
  onClose(): void;
}

/** Asks what the partner should become, and then shows it happen. */
export function EvolutionDialog({ onClose, ...props }: EvolutionDialogProps): ReactNode {
  // The page behind moves on to the evolved partner, while this keeps the one that it began with.
  const [{ overview, options }] = useState(props);
  const [chosen, setChosen] = useState(options.length === 1 ? options[0] : undefined);
  const { refresh } = useSession();
  const invalidate = useInvalidate();
  const evolve = api.useMutation('post', '/pokebot/evolution');
  const name = overview.pokemon.nick_name ?? overview.pokemon.pokemon_name;

  // Only now, or the page behind would give the moment away.
  function close(): void {
    if (!evolve.isIdle) void Promise.allSettled([refresh(), invalidate('/pokebot/')]);
    onClose();
  }

  if (evolve.data && chosen) {
    return <Evolving before={overview} into={chosen} after={evolve.data} onClose={close} />;
  }

  const buttons = (
    <>
      <Button variant="secondary" onClick={close}>
        Not Now
      </Button>
      <Button
        icon={<Sparkles />}
        disabledReason={chosen ? null : 'Choose a form first.'}
        pending={evolve.isPending}
        onClick={() => chosen && evolve.mutate({ body: { species: chosen.species } })}
      >
        {chosen ? `Evolve into ${chosen.species}` : 'Evolve'}
      </Button>
    </>
  );

  return (
    <Dialog
      title={`Evolve ${name}?`}
      description="Its level and training stay, and its stats follow the new form. This cannot be undone."
      footer={buttons}
      busy={evolve.isPending}
      onClose={close}
    >
      <fieldset aria-label="Evolutions" className={styles.options} disabled={evolve.isPending}>
        {options.map((option) => (
          <label key={option.species}>
            <input
              type="radio"
              name="evolution"
              checked={option === chosen}
              onChange={() => setChosen(option)}
            />
            <Sprite src={option.sprite} alt="" size={72} />
            <strong translate="no">{option.species}</strong>
            <Cluster gap={1} justify="center">
              {[option.type1, option.type2].map(
                (type) => type && <TypeBadge key={type} type={type} />,
              )}
            </Cluster>
          </label>
        ))}
      </fieldset>
      {evolve.error && (
        <Alert tone="danger">{describeError(evolve.error, 'Failed to evolve')}</Alert>
      )}
    </Dialog>
  );
}

interface EvolvingProps {
  before: Schemas['PokebotOverview'];
  into: Option;
  after: Schemas['Partner'];
  onClose(): void;
}

function Evolving({ before, into, after, onClose }: EvolvingProps): ReactNode {
  const [isDone, setIsDone] = useState(false);
  const name = before.pokemon.nick_name ?? before.pokemon.pokemon_name;
  const changes = STAT_KEYS.map((stat) => ({ stat, by: after[stat] - before.pokemon[stat] }));
  const button = (
    <Button
      data-autofocus
      variant={isDone ? 'primary' : 'secondary'}
      onClick={isDone ? onClose : () => setIsDone(true)}
    >
      {isDone ? 'Wonderful!' : 'Skip'}
    </Button>
  );

  return (
    <Dialog size="sm" title="Evolution" footer={button} onClose={onClose}>
      {isDone ? (
        <Stage sprite={into.sprite} name={into.species} type={into.type1}>
          <Confetti />
        </Stage>
      ) : (
        <div aria-hidden className={styles.night}>
          <Sprite src={before.pokemon_sprite} alt="" size={168} className={styles.old} />
          <Sprite src={into.sprite} alt="" size={168} className={styles.new} />
          <span className={styles.light} onAnimationEnd={() => setIsDone(true)} />
        </div>
      )}
      <p role="status" className={styles.caption}>
        <bdi translate="no">{name}</bdi> {isDone ? `evolved into ${into.species}!` : 'is evolving…'}
      </p>
      <div className={styles.changes} data-shown={isDone}>
        {changes.map(
          ({ stat, by }) =>
            by !== 0 && (
              <Badge key={stat} tone={by > 0 ? 'success' : 'neutral'}>
                {STATS[stat].label} {by > 0 ? `+${by}` : `−${-by}`}
              </Badge>
            ),
        )}
      </div>
    </Dialog>
  );
}
