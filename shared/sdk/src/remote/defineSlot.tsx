import type { ComponentType } from 'react';
import type { RemoteParcel, SlotName, Slots } from '../contract';
import { createParcel } from './createParcel';

/** Makes a parcel for a slot in one of the shell's pages. */
export function defineSlot<Name extends SlotName>(
  Content: ComponentType<Slots[Name]>,
): RemoteParcel {
  return createParcel<Slots[Name]>((slot) => <Content {...slot} />);
}
