export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

/** Where the content's top left corner is in its frame, and how much it is enlarged. */
export interface View extends Point {
  scale: number;
}

export interface Bounds {
  frame: Size;
  content: Size;
  maxScale: number;
}

/** How far an edge of the content can be pulled into the frame: clear of the zoom buttons. */
const SLACK = 56;

export function fitScale({ frame, content, maxScale }: Bounds): number {
  return Math.min(frame.width / content.width, frame.height / content.height, maxScale);
}

export function limitScale(scale: number, bounds: Bounds): number {
  return Math.min(bounds.maxScale, Math.max(fitScale(bounds), scale));
}

/** Keeps the content in sight. What is smaller than the frame stays in its middle. */
export function confine(view: View, bounds: Bounds): View {
  const scale = limitScale(view.scale, bounds);
  function along(offset: number, side: keyof Size): number {
    const spare = bounds.frame[side] - bounds.content[side] * scale;
    if (spare > -1) return spare / 2;
    const slack = Math.min(SLACK, -spare);
    return Math.min(slack, Math.max(spare - slack, offset));
  }
  return { x: along(view.x, 'width'), y: along(view.y, 'height'), scale };
}

/** The point of the content that lies under a spot of the frame. */
export function pointAt(view: View, spot: Point): Point {
  return { x: (spot.x - view.x) / view.scale, y: (spot.y - view.y) / view.scale };
}

/** The view that has a point of the content under a spot of the frame. */
export function pin(point: Point, spot: Point, scale: number): View {
  return { x: spot.x - point.x * scale, y: spot.y - point.y * scale, scale };
}

export function middleOf({ width, height }: Size): Point {
  return { x: width / 2, y: height / 2 };
}

/** Pans no further than it takes to have the point `margin` inside the frame. */
export function reveal(view: View, point: Point, frame: Size, margin: number): View {
  const inside = (spot: number, length: number): number =>
    Math.min(length - margin, Math.max(margin, spot));
  const x = inside(view.x + point.x * view.scale, frame.width);
  const y = inside(view.y + point.y * view.scale, frame.height);
  return pin(point, { x, y }, view.scale);
}
