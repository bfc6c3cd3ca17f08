import { type ComponentProps, type SyntheticEvent, useLayoutEffect, useRef } from 'react';
import { rememberFocus } from '../focus/regions';

/** Keeps a native dialog modal for as long as it is mounted, and reports requests to close it. */
export function useModal(requestClose: () => void): ComponentProps<'dialog'> {
  const ref = useRef<HTMLDialogElement>(null);
  const pressBeganOnBackdrop = useRef(false);

  // A layout effect cleans up while the dialog is still in the page, so the browser can give the
  // focus back to whatever opened it.
  useLayoutEffect(() => {
    const dialog = ref.current;
    const restoreFocus = rememberFocus();
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog?.close();
      // The opener may be removed later in this same commit.
      queueMicrotask(restoreFocus);
    };
  }, []);

  // React bubbles these events up from nested dialogs and file inputs too.
  function isOwn(event: SyntheticEvent): boolean {
    return event.target === event.currentTarget;
  }

  return {
    ref,
    onCancel(event) {
      if (!isOwn(event)) return;
      event.preventDefault();
      requestClose();
    },
    // Browsers let a second Escape close a dialog whatever its cancel handler says.
    onClose(event) {
      const dialog = event.currentTarget;
      if (isOwn(event) && dialog.isConnected && !dialog.open) dialog.showModal();
    },
    onPointerDown(event) {
      pressBeganOnBackdrop.current = isOwn(event);
    },
    // A stray tap beside a form must not throw away what was typed.
    onClick(event) {
      const holdsFields = event.currentTarget.querySelector('input, textarea') !== null;
      if (isOwn(event) && pressBeganOnBackdrop.current && !holdsFields) requestClose();
    },
  };
}
