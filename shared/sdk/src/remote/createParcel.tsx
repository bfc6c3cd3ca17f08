import {
  Component,
  type ComponentType,
  createElement,
  type ReactNode,
  Suspense,
  version,
} from 'react';
import { createRoot } from 'react-dom/client';
import singleSpaReact from 'single-spa-react';
import { ApiProvider } from '../api/ApiProvider';
import type { ParcelProps, RemoteParcel, SlotName, SlotProps } from '../contract';
import { HostRouter } from '../host/HostRouter';
import { CrashBoundary } from './CrashBoundary';

export function createParcel<Slot>(render: (slot: Slot) => ReactNode): RemoteParcel {
  return singleSpaReact<ParcelProps<Slot>>({
    React: { Component, createElement, version },
    ReactDOMClient: { createRoot },
    suppressComponentDidCatchWarning: true,
    rootComponent: ({ host, slot, onCrash }) => (
      <CrashBoundary onCrash={onCrash}>
        <HostRouter host={host}>
          <ApiProvider>
            <Suspense>{render(slot)}</Suspense>
          </ApiProvider>
        </HostRouter>
      </CrashBoundary>
    ),
  });
}

/** Makes a parcel that fills a slot. For another remote's slot, give its props as a second type. */
export function defineSlot<Name extends SlotName, Props extends object = SlotProps<Name>>(
  Content: ComponentType<Props>,
): RemoteParcel {
  return createParcel<Props>((props) => <Content {...props} />);
}
