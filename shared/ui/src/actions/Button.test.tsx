import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { FormEvent } from 'react';
import { expect, test, vi } from 'vitest';
import { Button } from './Button';

test('a pending button keeps the focus and cannot submit its form again', async () => {
  const onSubmit = vi.fn((event: FormEvent) => event.preventDefault());
  const form = (pending: boolean) => (
    <form onSubmit={onSubmit}>
      <Button type="submit" pending={pending}>
        Save
      </Button>
    </form>
  );
  const { rerender } = render(form(false));
  await userEvent.click(screen.getByRole('button'));
  rerender(form(true));
  await userEvent.keyboard('{Enter}');
  await userEvent.click(screen.getByRole('button'));

  expect(onSubmit).toHaveBeenCalledOnce();
  expect(document.activeElement).toBe(screen.getByRole('button', { name: 'Save', busy: true }));
});

test('a reason disables the button and describes it, without taking its focus', async () => {
  const onClick = vi.fn();
  const { rerender } = render(
    <Button onClick={onClick} disabledReason={undefined}>
      Train
    </Button>,
  );
  await userEvent.click(screen.getByRole('button'));
  rerender(
    <Button onClick={onClick} disabledReason="No points left">
      Train
    </Button>,
  );
  await userEvent.keyboard('{Enter}');

  expect(onClick).toHaveBeenCalledOnce();
  expect(document.activeElement).toBe(
    screen.getByRole('button', { description: 'No points left' }),
  );
});
