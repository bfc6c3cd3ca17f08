import { counted } from '@guildhall/rules/common/counted';
import type { Area, Spot } from '@guildhall/rules/place/board';
import { useInvalidate, useToast } from '@guildhall/sdk';
import { Button, Card, Cluster, lazyDialog, Name, Stack, Switch } from '@guildhall/ui';
import { SquareDashed, Undo2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { api } from '../api/api';
import { usePixelOrigin } from '../api/usePixelOrigin';
import { type Artist, RevertPersonDialog } from './RevertPersonDialog';

const RevertAreaDialog = lazyDialog(
  async () => (await import('./RevertAreaDialog')).RevertAreaDialog,
);

const OUTRANKED = 'Their rank is not below yours. You can still revert an area.';

interface ModeratorToolsProps {
  isFrozen: boolean;
  spot: Spot | undefined;
  color: number | undefined;
  /** The area that is being marked. */
  area: Area | undefined;
  /** Starts marking an area from a corner, or stops. */
  onMark(corner: Spot | undefined): void;
  onReverted(): Promise<void>;
}

function FreezeSwitch({ isFrozen }: { isFrozen: boolean }): ReactNode {
  const toast = useToast();
  const invalidate = useInvalidate();
  const freeze = api.useMutation('put', '/place/freeze', {
    // Quick presses reach the server in the order they were made.
    scope: { id: 'freeze' },
    onSuccess: () => invalidate('/place'),
    onError: (error) => toast.failure(error, 'Failed to change the board'),
  });
  return (
    <Switch
      label="Freeze the board"
      checked={freeze.isPending ? freeze.variables.body.frozen : isFrozen}
      onChange={(event) => freeze.mutate({ body: { frozen: event.target.checked } })}
    />
  );
}

export function ModeratorTools(props: ModeratorToolsProps): ReactNode {
  const { isFrozen, spot, color, area, onMark, onReverted } = props;
  const toast = useToast();
  const invalidate = useInvalidate();
  const artist = usePixelOrigin(spot, color)?.placed_by;
  const [accused, setAccused] = useState<Artist>();
  const [isRevertingArea, setRevertingArea] = useState(false);

  function accuse(): void {
    if (artist?.id) setAccused({ ...artist, id: artist.id });
    // They may have drawn more since this pixel was chosen.
    invalidate('/place/pixels');
  }

  function closeDialogs(): void {
    setAccused(undefined);
    setRevertingArea(false);
  }

  function finish(reverted: number): void {
    closeDialogs();
    onMark(undefined);
    toast.success(`Reverted ${counted(reverted, 'pixel')}`);
    onReverted();
    invalidate('/place/pixels');
  }

  return (
    <Card as="section" aria-label="Moderation" padding="sm">
      <Stack gap={3}>
        <FreezeSwitch isFrozen={isFrozen} />
        <Cluster gap={2}>
          <Button
            variant="secondary"
            size="sm"
            icon={<SquareDashed />}
            disabledReason={spot ? null : 'Choose a pixel, to revert its painter or an area.'}
            onClick={() => onMark(area ? undefined : spot)}
          >
            {area ? 'Stop Marking' : 'Mark an Area from Here'}
          </Button>
          {area && (
            <Button
              variant="danger"
              size="sm"
              icon={<Undo2 />}
              onClick={() => setRevertingArea(true)}
            >
              Revert {area.width} × {area.height}
            </Button>
          )}
          {!area && artist?.id && (
            <Button
              variant="secondary"
              size="sm"
              icon={<Undo2 />}
              disabledReason={artist.pixels_showing === undefined ? OUTRANKED : null}
              onClick={accuse}
            >
              <span>
                Revert <Name>{artist.name}</Name>
              </span>
            </Button>
          )}
        </Cluster>
        {area && <p>Choose the opposite corner on the board.</p>}
      </Stack>
      {accused && (
        <RevertPersonDialog
          artist={artist?.id === accused.id ? { ...artist, id: accused.id } : accused}
          onReverted={finish}
          onClose={closeDialogs}
        />
      )}
      {area && isRevertingArea && (
        <RevertAreaDialog area={area} onReverted={finish} onClose={closeDialogs} />
      )}
    </Card>
  );
}
