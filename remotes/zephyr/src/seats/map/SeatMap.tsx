import { type Grab, PanZoom, type PanZoomHandle, type Point } from '@guildhall/ui/pan-zoom';
import {
  type FocusEvent,
  type KeyboardEvent,
  memo,
  type ReactNode,
  type Ref,
  type SyntheticEvent,
  useDeferredValue,
  useEffect,
  useEffectEvent,
  useId,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
  useState,
} from 'react';
import { ARROWS, type Area, centreOf, cornerOf, nextSeat, sizeOf } from './grid';
import styles from './SeatMap.module.css';

type SeatState = 'free' | 'taken' | 'own' | 'blocked';

export interface MapSeat extends Point {
  label: string;
  state: SeatState;
  /** Its holder's. */
  name?: string;
}

export interface SeatMapHandle {
  /** Zooms in on a seat, and gives it the focus. */
  visit(label: string): void;
}

interface SeatMapProps {
  ref?: Ref<SeatMapHandle>;
  /** Row by row, which is the order that a screen reader goes through. */
  seats: MapSeat[];
  floor: Area;
  selected: ReadonlySet<string>;
  /** Opens close enough to read and tap, around this seat. Without it, the whole room shows. */
  opensAt?: string;
  /** Says how the map is worked, beneath it and to a screen reader. */
  hint: string;
  isEditing?: boolean;
  onPress(label: string): void;
  onGrab?(point: Point): Grab | undefined;
  /** Drawn over the seats. */
  children?: ReactNode;
}

const OPENING_SCALE = 0.6;
const VISITING_SCALE = 0.9;
const MAX_SCALE = 1.5;
const SHORT_LABEL = 4;

/** The room, as one stop for the Tab key. */
export function SeatMap(props: SeatMapProps): ReactNode {
  const { ref, seats, floor, selected, opensAt, hint, isEditing, onPress, onGrab } = props;
  const panZoom = useRef<PanZoomHandle>(null);
  const room = useRef<HTMLFieldSetElement>(null);
  const hintId = useId();
  const [cursor, setCursor] = useState(opensAt);
  const find = (label?: string) => seats.find((seat) => seat.label === label);
  const tabStop = find(cursor) ?? seats[0];
  // A tap draws only its ring. Hundreds of buttons are gone through after that has been painted.
  const pressed = useDeferredValue(selected);
  const tabStopLabel = useDeferredValue(tabStop?.label);

  function centre(seat: MapSeat | undefined, scale: number): void {
    if (seat) panZoom.current?.centre(centreOf(seat, floor), scale);
  }

  function focus(seat: MapSeat | undefined): void {
    const buttons = room.current?.querySelectorAll('button');
    if (seat) buttons?.[seats.indexOf(seat)]?.focus({ preventScroll: true });
  }

  const open = useEffectEvent(() => centre(find(opensAt), OPENING_SCALE));
  useLayoutEffect(() => open(), []);

  // The keyboard stays with a seat that moves, and in the room when its seat is removed.
  const keepUp = useEffectEvent((square: Point) => {
    const { activeElement, body } = document;
    if (cursor !== tabStop?.label && cursor !== opensAt && activeElement === body) focus(tabStop);
    if (room.current?.querySelector(':focus-visible')) {
      panZoom.current?.reveal(centreOf(square, floor));
    }
  });
  const { x = 0, y = 0 } = tabStop ?? {};
  useEffect(() => keepUp({ x, y }), [x, y]);

  useImperativeHandle(ref, () => ({
    visit(label) {
      setCursor(label);
      centre(find(label), VISITING_SCALE);
      focus(find(label));
    },
  }));

  // The room listens for all its seats, so that a change renders only the seats that it concerns.
  function seatOf({ target }: SyntheticEvent): MapSeat | undefined {
    return target instanceof Element ? find(target.closest('button')?.value) : undefined;
  }

  function handleFocus(event: FocusEvent): void {
    const seat = seatOf(event);
    if (!seat) return;
    const isByKey = event.target.matches(':focus-visible');
    // A tap's click moves the cursor, in the same render as its choice. An editor's drag has none.
    if (isByKey || isEditing) setCursor(seat.label);
    if (isByKey) panZoom.current?.reveal(centreOf(seat, floor));
  }

  function handleKey(event: KeyboardEvent): void {
    const [seat, step] = [seatOf(event), ARROWS[event.key]];
    if (!seat || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey) return;
    if (step) focus(nextSeat(seats, seat, step));
    else if (event.key === 'Home') focus(seats[0]);
    else if (event.key === 'End') focus(seats.at(-1));
    else return;
    event.preventDefault();
  }

  function handleClick(event: SyntheticEvent): void {
    const seat = seatOf(event);
    if (!seat) return;
    setCursor(seat.label);
    onPress(seat.label);
  }

  return (
    <div className={styles.map} data-editing={isEditing || undefined}>
      <PanZoom
        ref={panZoom}
        className={styles.frame}
        {...sizeOf(floor)}
        maxScale={MAX_SCALE}
        onGrab={onGrab}
      >
        <fieldset
          ref={room}
          aria-label="Seats"
          aria-describedby={hintId}
          className={styles.room}
          onFocus={handleFocus}
          onKeyDown={handleKey}
          onClick={handleClick}
        >
          <SeatButtons seats={seats} floor={floor} pressed={pressed} tabStop={tabStopLabel} />
          {props.children}
        </fieldset>
        <Rings seats={seats.filter(({ label }) => selected.has(label))} floor={floor} />
      </PanZoom>
      <Legend withOwn={!isEditing} />
      <p id={hintId} className={styles.hint}>
        {hint}
      </p>
    </div>
  );
}

const STATE_NAMES: Record<SeatState, string> = {
  free: 'Free',
  taken: 'Taken',
  own: 'Your seat',
  blocked: 'Blocked',
};

interface SeatsProps {
  seats: MapSeat[];
  floor: Area;
}

/** They lie over the room, since a change to one of its buttons would repaint them all. */
function Rings({ seats, floor }: SeatsProps): ReactNode {
  return (
    <div className={styles.rings}>
      {seats.map((seat) => {
        const { x, y } = cornerOf(seat, floor);
        return (
          <span key={seat.label} data-state={seat.state} style={{ marginLeft: x, marginTop: y }} />
        );
      })}
    </div>
  );
}

interface SeatButtonsProps extends SeatsProps {
  pressed: ReadonlySet<string>;
  tabStop: string | undefined;
}

const SeatButtons = memo(function SeatButtons(props: SeatButtonsProps): ReactNode {
  const { seats, floor, pressed, tabStop } = props;
  return seats.map((seat) => (
    <SeatButton
      key={seat.label}
      {...seat}
      {...cornerOf(seat, floor)}
      isSelected={pressed.has(seat.label)}
      isTabStop={seat.label === tabStop}
    />
  ));
});

const SeatButton = memo(function SeatButton({
  label,
  x,
  y,
  state,
  name,
  isSelected,
  isTabStop,
}: MapSeat & { isSelected: boolean; isTabStop: boolean }): ReactNode {
  const note = state === 'blocked' ? '✕' : STATE_NAMES[state];
  const description = state === 'taken' && name ? name : STATE_NAMES[state].toLowerCase();
  return (
    <button
      type="button"
      value={label}
      aria-label={`${label}, ${description}`}
      aria-pressed={isSelected}
      tabIndex={isTabStop ? 0 : -1}
      translate="no"
      className={styles.seat}
      data-state={state}
      style={{ marginLeft: x, marginTop: y }}
    >
      <b data-long={label.length > SHORT_LABEL || undefined}>{label}</b>{' '}
      {state !== 'free' && <small>{(state === 'taken' && name) || note}</small>}
    </button>
  );
});

function Legend({ withOwn }: { withOwn: boolean }): ReactNode {
  return (
    <ul aria-hidden className={styles.legend}>
      {Object.entries(STATE_NAMES)
        .filter(([state]) => withOwn || state !== 'own')
        .map(([state, name]) => (
          <li key={state}>
            <span className={styles.swatch} data-state={state} />
            {name}
          </li>
        ))}
    </ul>
  );
}
