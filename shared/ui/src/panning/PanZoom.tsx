import {
  createUseGesture,
  dragAction,
  type Handler,
  pinchAction,
  wheelAction,
} from '@use-gesture/react';
import clsx from 'clsx';
import { Maximize, Minus, Plus } from 'lucide-react';
import {
  type ComponentProps,
  memo,
  type ReactNode,
  type Ref,
  type RefObject,
  useEffectEvent,
  useImperativeHandle,
  useLayoutEffect,
  useRef,
} from 'react';
import { IconButton } from '../actions/IconButton';
import styles from './PanZoom.module.css';
import {
  type Bounds,
  confine,
  fitScale,
  limitScale,
  middleOf,
  type Point,
  pin,
  pointAt,
  reveal,
  type Size,
  type View,
} from './view';

export type { Point, View };

/** Points are in the content's own pixels. */
export interface PanZoomHandle {
  /** Puts a point in the middle, and zooms in to `minScale` if the view is further out. */
  centre(point: Point, minScale?: number): void;
  /** Pans just enough to bring a point into sight, as for a keyboard's cursor. */
  reveal(point: Point): void;
  zoomBy(factor: number): void;
  fit(): void;
  /** The point under a pointer. */
  locate(event: { clientX: number; clientY: number }): Point;
  view(): View;
}

/** A drag that the page takes for itself, so that it does not pan. */
export interface Grab {
  move(point: Point): void;
  /** Without a point when a second finger turned the drag into a pinch. */
  drop(point?: Point): void;
}

interface PanZoomProps extends Size, Omit<ComponentProps<'div'>, 'ref'> {
  ref?: Ref<PanZoomHandle>;
  maxScale: number;
  /** A click or tap that was no drag. The children get their own clicks too. */
  onTap?(point: Point): void;
  onGrab?(point: Point): Grab | undefined;
  /** Runs for every frame of a gesture, so it should not set state each time. */
  onView?(view: View): void;
}

const useGesture = createUseGesture([dragAction, pinchAction, wheelAction]);
const ZOOM_STEP = 1.6;
const WHEEL_PER_DOUBLING = 300;
const REVEAL_MARGIN = 72;

/** The view is written straight to the content's transform, so a gesture renders nothing. */
export function PanZoom(props: PanZoomProps): ReactNode {
  const { ref, width, height, maxScale, onTap, onGrab, onView, className, children, ...rest } =
    props;
  const frame = useRef<HTMLDivElement>(null);
  const content = useRef<HTMLDivElement>(null);
  const frameSize = useRef<Size>({ width, height });
  const view = useRef<View>({ x: 0, y: 0, scale: 0 });
  /** Whoever sees everything goes on doing so when the frame or the content changes size. */
  const isFitted = useRef(true);
  const grab = useRef<Grab>(undefined);

  const bounds = (): Bounds => ({ frame: frameSize.current, content: { width, height }, maxScale });

  function show(wanted: View): void {
    view.current = confine(wanted, bounds());
    const { x, y, scale } = view.current;
    isFitted.current = scale === fitScale(bounds());
    content.current?.style.setProperty(
      'transform',
      `translate3d(${x}px, ${y}px, 0) scale(${scale})`,
    );
    onView?.(view.current);
  }

  /** The browser then shifts and stretches what it has drawn, and draws it sharp afterwards. */
  function setMoving(isMoving: boolean): void {
    content.current?.style.setProperty('will-change', isMoving ? 'transform' : null);
  }

  function spotAt([clientX, clientY]: [number, number]): Point {
    const { left = 0, top = 0 } = frame.current?.getBoundingClientRect() ?? {};
    return { x: clientX - left, y: clientY - top };
  }

  const under = (pointer: [number, number]): Point => pointAt(view.current, spotAt(pointer));

  function zoomBy(factor: number, spot = middleOf(frameSize.current)): void {
    const scale = limitScale(view.current.scale * factor, bounds());
    show(pin(pointAt(view.current, spot), spot, scale));
  }

  const fit = (): void => show({ x: 0, y: 0, scale: 0 });

  const measure = useEffectEvent((element: HTMLElement) => {
    if (element.clientWidth === 0) return;
    frameSize.current = { width: element.clientWidth, height: element.clientHeight };
    if (isFitted.current) fit();
    else show(view.current);
  });

  // biome-ignore lint/correctness/useExhaustiveDependencies: new content must be confined anew.
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    measure(element);
    const observer = new ResizeObserver(() => measure(element));
    observer.observe(element);
    return () => observer.disconnect();
  }, [width, height]);

  useImperativeHandle(ref, () => ({
    centre(point, minScale = 0) {
      const scale = limitScale(Math.max(view.current.scale, minScale), bounds());
      show(pin(point, middleOf(frameSize.current), scale));
    },
    reveal: (point) => show(reveal(view.current, point, frameSize.current, REVEAL_MARGIN)),
    zoomBy: (factor) => zoomBy(factor),
    fit,
    locate: (event) => under([event.clientX, event.clientY]),
    view: () => view.current,
  }));

  const gestures = useRef<Gestures>(null);
  useImperativeHandle(gestures, () => ({
    onDrag({ first, last, tap, pinching, canceled, cancel, initial, xy, delta }) {
      if (tap || canceled) return;
      if (pinching) {
        grab.current?.drop();
        grab.current = undefined;
        return cancel();
      }
      if (first) grab.current = onGrab?.(under(initial));
      if (first || last) setMoving(!last);
      const { x, y, scale } = view.current;
      if (!grab.current) show({ x: x + delta[0], y: y + delta[1], scale });
      else if (last) grab.current.drop(under(xy));
      else grab.current.move(under(xy));
    },
    onPinch({ active, origin, movement: [factor], memo: kept }) {
      const start: { point: Point; scale: number } = kept ?? {
        point: under(origin),
        scale: view.current.scale,
      };
      setMoving(active);
      show(pin(start.point, spotAt(origin), limitScale(start.scale * factor, bounds())));
      return start;
    },
    onWheel({ event, last, pinching, delta: [, turned] }) {
      if (last || pinching || event.ctrlKey) return;
      const before = view.current.scale;
      zoomBy(2 ** (-turned / WHEEL_PER_DOUBLING), spotAt([event.clientX, event.clientY]));
      // Once everything is in sight, the wheel scrolls the page again.
      if (turned < 0 || view.current.scale !== before) event.preventDefault();
    },
  }));

  return (
    <div {...rest} className={clsx(styles.panZoom, className)}>
      {/* biome-ignore lint/a11y: the content brings its own keyboard controls. */}
      <div
        ref={frame}
        className={styles.frame}
        onClick={(event) => onTap?.(under([event.clientX, event.clientY]))}
      >
        <div ref={content} className={styles.content} style={{ width, height }}>
          {children}
        </div>
      </div>
      <GestureListener target={frame} gestures={gestures} />
      <div className={styles.buttons}>
        <ZoomButton label="Zoom in" icon={<Plus />} onClick={() => zoomBy(ZOOM_STEP)} />
        <ZoomButton label="Zoom out" icon={<Minus />} onClick={() => zoomBy(1 / ZOOM_STEP)} />
        <ZoomButton label="Show everything" icon={<Maximize />} onClick={fit} />
      </div>
    </div>
  );
}

interface Gestures {
  onDrag: Handler<'drag'>;
  onPinch: Handler<'pinch'>;
  onWheel: Handler<'wheel'>;
}

interface GestureListenerProps {
  target: RefObject<HTMLElement | null>;
  gestures: RefObject<Gestures | null>;
}

/**
 * Renders once. The library replaces its listeners after every render, and a new touch or wheel
 * listener has the browser repaint all that lies under it.
 */
const GestureListener = memo(function GestureListener({
  target,
  gestures,
}: GestureListenerProps): ReactNode {
  useGesture(
    {
      onDrag: (state) => gestures.current?.onDrag(state),
      onPinch: (state) => gestures.current?.onPinch(state),
      onWheel: (state) => gestures.current?.onWheel(state),
    },
    {
      target,
      eventOptions: { passive: false },
      // Without capture, a click still reaches the child that was pressed.
      drag: { filterTaps: true, tapsThreshold: 6, pointer: { capture: false, keys: false } },
    },
  );
  return null;
});

function ZoomButton(props: ComponentProps<typeof IconButton>): ReactNode {
  return <IconButton variant="secondary" size="sm" {...props} />;
}
