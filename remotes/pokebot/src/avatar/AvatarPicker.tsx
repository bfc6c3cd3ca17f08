import { AVATAR_COUNT, avatarIdOf, withAvatarId } from '@guildhall/rules/pokebot/partner';
import { describeError, useInvalidate, useSession, useToast } from '@guildhall/sdk';
import { Alert, Button, Dialog, EmptyState, LoadFailure, Skeleton } from '@guildhall/ui';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { AvatarOption, type ImageState } from './AvatarOption';
import styles from './AvatarPicker.module.css';

const AVATAR_IDS = Array.from({ length: AVATAR_COUNT }, (_, index) => index + 1);

/** A dialog, open while it is mounted. The shell's profile page shows it too, through a slot. */
export function AvatarPicker({ onClose }: { onClose(): void }): ReactNode {
  const { refresh } = useSession();
  const invalidate = useInvalidate();
  const toast = useToast();
  const overview = api.useQuery('get', '/pokebot/');
  const [pickedId, setPickedId] = useState<number>();
  const [images, setImages] = useState<Record<number, ImageState>>({});
  const save = api.useMutation('post', '/pokebot/avatar', {
    async onSuccess() {
      await Promise.allSettled([refresh(), invalidate('/pokebot/')]);
      toast.success('Avatar updated!');
      onClose();
    },
  });

  const current = overview.data?.pokemon.pokemon_avatar;
  const credits = overview.data?.avatar_credits;
  const currentId = current ? avatarIdOf(current) : 0;
  const chosenId = pickedId ?? currentId;

  function whyNotSave(): string | null {
    if (chosenId === currentId) return 'Pick a different avatar.';
    if (images[chosenId] === 'failed') return 'Avatar not available';
    return images[chosenId] ? null : 'This avatar is still loading.';
  }

  function options(): ReactNode {
    if (overview.isPending) return <Skeleton shape="card" height="17rem" />;
    if (overview.isLoadingError) {
      return <LoadFailure compact title="Failed to load your avatars" query={overview} />;
    }
    if (!current) return <EmptyState compact title="Choose a partner first" level={3} />;
    return (
      <fieldset aria-label="Avatars" className={styles.options}>
        {AVATAR_IDS.map((id) => (
          <AvatarOption
            key={id}
            id={id}
            src={withAvatarId(current, id)}
            state={images[id]}
            checked={id === chosenId}
            onPick={() => setPickedId(id)}
            onSettle={(state) => setImages((known) => ({ ...known, [id]: state }))}
          />
        ))}
      </fieldset>
    );
  }

  const buttons = (
    <>
      <Button variant="secondary" onClick={() => onClose()}>
        Cancel
      </Button>
      <Button
        pending={save.isPending}
        disabled={whyNotSave() !== null}
        onClick={() => save.mutate({ body: { newAvatarId: chosenId } })}
      >
        Save
      </Button>
    </>
  );

  return (
    <Dialog
      title="Change Avatar"
      description="This is your picture all over the club."
      footer={buttons}
      busy={save.isPending}
      onClose={onClose}
    >
      {options()}
      <p role="status" className={styles.hint}>
        {current && whyNotSave()}
      </p>
      {credits && (
        <a href={credits} target="_blank" rel="noreferrer">
          Who drew these portraits
        </a>
      )}
      {save.error && (
        <Alert tone="danger">{describeError(save.error, 'Failed to update avatar')}</Alert>
      )}
    </Dialog>
  );
}
