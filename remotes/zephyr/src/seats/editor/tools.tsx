import { Button, Cluster, IconButton } from '@guildhall/ui';
import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  Plus,
  Redo2,
  RotateCw,
  SquareDashed,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './editor.module.css';
import { block, nudge, turn } from './room';
import type { Drawing } from './useDrawing';

export type DialogName = 'add' | 'label' | 'reuse';

interface ToolsProps {
  drawing: Drawing;
  onOpen(dialog: DialogName): void;
}

const TOOL = { size: 'sm', variant: 'secondary' } as const;

const MOVES = [
  { label: 'Move left', icon: <ArrowLeft />, step: { x: -1, y: 0 } },
  { label: 'Move up', icon: <ArrowUp />, step: { x: 0, y: -1 } },
  { label: 'Move down', icon: <ArrowDown />, step: { x: 0, y: 1 } },
  { label: 'Move right', icon: <ArrowRight />, step: { x: 1, y: 0 } },
];

export function RoomTools({ drawing: { undo, redo }, onOpen }: ToolsProps): ReactNode {
  return (
    <Cluster>
      <Button size="sm" variant="accent" icon={<Plus />} onClick={() => onOpen('add')}>
        Add Seats
      </Button>
      <Button {...TOOL} onClick={() => onOpen('reuse')}>
        Reuse a Room
      </Button>
      <Cluster gap={1} className={styles.history}>
        <IconButton {...TOOL} label="Undo" icon={<Undo2 />} aria-disabled={!undo} onClick={undo} />
        <IconButton {...TOOL} label="Redo" icon={<Redo2 />} aria-disabled={!redo} onClick={redo} />
      </Cluster>
    </Cluster>
  );
}

interface SelectionToolsProps extends ToolsProps {
  selectsArea: boolean;
  onSelectsArea(isOn: boolean): void;
}

/** Always there, so that the map does not jump under a finger as a seat is selected. */
export function SelectionTools(props: SelectionToolsProps): ReactNode {
  const { drawing, selectsArea, onSelectsArea, onOpen } = props;
  const { room, selected, selection, select, change } = drawing;
  const isEmpty = selection.length === 0;
  const isBlocked = !isEmpty && selection.every((seat) => seat.blocked);
  const tool = { ...TOOL, 'aria-disabled': isEmpty };
  const remove = (): void => change(room.filter(({ label }) => !selected.has(label)));
  return (
    <div className={styles.selection}>
      <Cluster>
        <Button
          size="sm"
          variant={selectsArea ? 'accent' : 'secondary'}
          icon={<SquareDashed />}
          aria-pressed={selectsArea}
          onClick={() => onSelectsArea(!selectsArea)}
        >
          Select Area
        </Button>
        <Button {...TOOL} onClick={() => select(isEmpty ? room.map(({ label }) => label) : [])}>
          {isEmpty ? 'Select All' : 'Deselect'}
        </Button>
        <span role="status" className={styles.count}>
          {selection.length} selected
        </span>
      </Cluster>
      <Cluster gap={1}>
        {MOVES.map(({ step, ...look }) => (
          <IconButton
            key={look.label}
            {...tool}
            {...look}
            onClick={() => change(nudge(room, selected, step))}
          />
        ))}
        <IconButton
          {...tool}
          label="Turn"
          icon={<RotateCw />}
          onClick={() => change(turn(room, selected))}
        />
      </Cluster>
      <Cluster>
        <Button {...tool} onClick={() => onOpen('label')}>
          Label
        </Button>
        <Button {...tool} onClick={() => change(block(room, selected, !isBlocked))}>
          {isBlocked ? 'Unblock' : 'Block'}
        </Button>
        <Button {...tool} onClick={remove}>
          Remove
        </Button>
      </Cluster>
    </div>
  );
}
