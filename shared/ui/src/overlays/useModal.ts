import { type ComponentProps, type SyntheticEvent, useLayoutEffect, useRef } from 'react';

/** Keeps a native dialog modal for as long as it is mounted, and reports requests to close it. */
export function useModal(requestClose: () => void): ComponentProps<'dialog'> {
  const ref = useRef<HTMLDialogElement>(null);
  const pressBeganOnBackdrop = useRef(false);

  // A layout effect cleans up while the dialog is still in the page, so the browser can give the
  // focus back to whatever opened it.
  useLayoutEffect(() => {
    const dialog = ref.current;
    const opener = document.activeElement;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    return () => {
      dialog?.close();
      // The shell takes a slot's dialog out of the page first, and the browser then forgets.
      if (document.activeElement === document.body && opener instanceof HTMLElement) opener.focus();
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
