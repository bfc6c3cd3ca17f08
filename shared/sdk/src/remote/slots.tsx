import { type ReactNode, useEffectEvent, useLayoutEffect, useRef } from 'react';
import type { OpenSlot, SlotName, SlotProps } from '../contract';
import { useHost, useStore } from '../host/HostContext';

/** Whether some remote fills this slot. */
export function useSlotFilled(name: SlotName): boolean {
  return useStore(useHost().slots).includes(name);
}

interface SlotPlace<Name extends SlotName> {
  name: Name;
  props: SlotProps<Name>;
  /** For the element that has each fill as a child. */
  className?: string;
  /** A fill could not load, or threw. The page and the other fills carry on. */
  onFailure?(): void;
}

function Fills<Name extends SlotName>(place: SlotPlace<Name>): ReactNode {
  const { name, props, className } = place;
  const { slots } = useHost();
  const element = useRef<HTMLDivElement>(null);
  const opened = useRef<OpenSlot>(undefined);
  const onFailure = useEffectEvent(() => place.onFailure?.());
  const open = useEffectEvent((slot: string, element: HTMLElement) =>
    slots.open({ name: slot, element, props, onFailure: () => onFailure() }),
  );

  useLayoutEffect(() => {
    opened.current = element.current ? open(name, element.current) : undefined;
    return opened.current?.close;
  }, [name]);
  useLayoutEffect(() => opened.current?.update(props), [props]);

  return <div ref={element} className={className} data-slot={name} />;
}

/** A place in this page for other remotes, as declared in `ownSlots`. Unfilled, it is nothing. */
export function Slot<Name extends SlotName>(place: SlotPlace<Name>): ReactNode {
  return useSlotFilled(place.name) && <Fills {...place} />;
}
