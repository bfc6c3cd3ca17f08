import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { ConfirmDialog } from './ConfirmDialog';
import { Dialog } from './Dialog';
import { lazyDialog } from './lazyDialog';

function pressEscape(name: string): void {
  fireEvent(screen.getByRole('dialog', { name }), new Event('cancel', { cancelable: true }));
}

test('a tap on the backdrop closes a dialog, unless it holds fields', async () => {
  const onClose = vi.fn();
  const { rerender } = render(
    <Dialog title="Edit" onClose={onClose}>
      <input />
    </Dialog>,
  );
  await userEvent.click(screen.getByRole('dialog'));
  expect(onClose).not.toHaveBeenCalled();

  rerender(<Dialog title="Guide" onClose={onClose} />);
  await userEvent.click(screen.getByRole('dialog'));
  expect(onClose).toHaveBeenCalledOnce();
});

test('Escape closes only the innermost dialog', () => {
  const [closeOuter, closeInner] = [vi.fn(), vi.fn()];
  render(
    <Dialog title="Outer" onClose={closeOuter}>
      <Dialog title="Inner" onClose={closeInner} />
    </Dialog>,
  );
  pressEscape('Inner');
  expect(closeInner).toHaveBeenCalledOnce();
  expect(closeOuter).not.toHaveBeenCalled();
});

test('a confirmation starts on Cancel, and nothing closes it while it is pending', async () => {
  const handlers = { onClose: vi.fn(), onConfirm: vi.fn() };
  const { rerender } = render(<ConfirmDialog {...handlers} />);
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Cancel' }));
  await userEvent.click(screen.getByRole('button', { name: 'Confirm' }));

  rerender(<ConfirmDialog {...handlers} pending />);
  pressEscape('Are you sure?');
  for (const button of screen.getAllByRole('button')) await userEvent.click(button);
  expect(handlers.onConfirm).toHaveBeenCalledOnce();
  expect(handlers.onClose).not.toHaveBeenCalled();
});

test('the opener gets the focus back, even if the dialog was taken out of the page first', async () => {
  render(<button type="button">Open</button>);
  screen.getByRole('button').focus();
  const { container, unmount } = render(<ConfirmDialog onConfirm={vi.fn()} onClose={vi.fn()} />);
  container.remove();
  unmount();
  await Promise.resolve();
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Open' }));
});

test('when the opener has gone, its section gets the focus', async () => {
  const { rerender } = render(
    <section aria-label="Devices">
      <button type="button">Remove</button>
    </section>,
  );
  screen.getByRole('button').focus();
  const dialog = render(<ConfirmDialog onConfirm={vi.fn()} onClose={vi.fn()} />);
  dialog.unmount();
  rerender(<section aria-label="Devices" />);
  await Promise.resolve();
  expect(document.activeElement).toBe(screen.getByRole('region', { name: 'Devices' }));
});

test('a dialog whose write gets no answer has a way out', () => {
  vi.useFakeTimers();
  const onClose = vi.fn();
  render(<ConfirmDialog pending onConfirm={vi.fn()} onClose={onClose} />);
  act(() => vi.advanceTimersByTime(4000));
  vi.useRealTimers();
  screen.getByText(/taking longer than usual/);
  fireEvent.click(screen.getByRole('button', { name: 'Close' }));
  expect(onClose).toHaveBeenCalledOnce();
});

test('a dialog whose code cannot be fetched offers another try', async () => {
  const load = vi.fn(async () => ConfirmDialog).mockRejectedValueOnce(new Error('Offline'));
  const Lazy = lazyDialog(load);
  render(<Lazy title="Loaded" onConfirm={vi.fn()} onClose={vi.fn()} />);
  await userEvent.click(await screen.findByRole('button', { name: 'Try Again' }));
  expect(await screen.findByRole('dialog', { name: 'Loaded' })).toBeTruthy();
});
