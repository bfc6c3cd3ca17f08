import { counted } from '@guildhall/rules/common/counted';
import { trainingPointsAt } from '@guildhall/rules/pokebot/levels';
import { useInvalidate } from '@guildhall/sdk';
import { Button, Dialog } from '@guildhall/ui';
import { ArrowRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api, type Schemas } from '../api/api';
import { Confetti } from '../news/Confetti';
import { Stage } from '../partner/Stage';
import styles from './LevelUpDialog.module.css';

interface LevelUpDialogProps {
  levelUp: Schemas['LevelUp'];
  overview: Schemas['PokebotOverview'];
}

export function LevelUpDialog({ levelUp, overview }: LevelUpDialogProps): ReactNode {
  const [isOpen, setIsOpen] = useState(true);
  const invalidate = useInvalidate();
  // Should this fail, the level-up is simply celebrated once more.
  const markSeen = api.useMutation('post', '/pokebot/level-up/seen', {
    onSuccess: () => invalidate('/pokebot/'),
  });
  const name = overview.pokemon.nick_name ?? overview.pokemon.pokemon_name;
  const points = trainingPointsAt(levelUp.to) - trainingPointsAt(levelUp.from);

  function close(): void {
    setIsOpen(false);
    markSeen.mutate({ body: { level: levelUp.to } });
  }

  const button = (
    <Button data-autofocus onClick={close}>
      Well done!
    </Button>
  );

  return (
    <Dialog open={isOpen} size="sm" title="Level up!" footer={button} onClose={close}>
      <Stage sprite={overview.pokemon_sprite} name="" type={overview.type1}>
        <Confetti />
      </Stage>
      <p aria-hidden className={styles.levels}>
        Lv. {levelUp.from} <ArrowRight /> <strong>Lv. {levelUp.to}</strong>
      </p>
      <p className={styles.text}>
        {name} grew to level {levelUp.to}, and earned {counted(points, 'training point')}.
      </p>
    </Dialog>
  );
}
