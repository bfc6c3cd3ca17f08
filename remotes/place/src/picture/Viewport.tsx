import { PanZoom, type View } from '@guildhall/ui/pan-zoom';
import { type ComponentProps, type ReactNode, useLayoutEffect, useRef, useState } from 'react';
import { drawPicture, drawView, type Marks } from './draw';
import type { Picture } from './picture';
import styles from './Viewport.module.css';

const MAX_SCALE = 48;

interface ViewportProps
  extends Marks,
    Omit<ComponentProps<typeof PanZoom>, 'width' | 'height' | 'maxScale' | 'onView'> {
  picture: Picture;
}

/** A picture to pan and zoom. The frame is empty, and a canvas behind it follows its view. */
export function Viewport({ picture, outline, preview, ...frame }: ViewportProps): ReactNode {
  const canvas = useRef<HTMLCanvasElement>(null);
  const view = useRef<View>(undefined);
  const [source] = useState(() => document.createElement('canvas'));

  function draw(): void {
    if (!canvas.current || !view.current) return;
    drawView(canvas.current, source, view.current, { outline, preview });
  }

  useLayoutEffect(() => drawPicture(source, picture), [source, picture]);
  useLayoutEffect(draw);

  return (
    <div className={styles.viewport}>
      <canvas ref={canvas} className={styles.canvas} />
      <PanZoom
        {...frame}
        className={styles.frame}
        width={picture.width}
        height={picture.height}
        maxScale={MAX_SCALE}
        onView={(next) => {
          view.current = next;
          draw();
        }}
      />
    </div>
  );
}
