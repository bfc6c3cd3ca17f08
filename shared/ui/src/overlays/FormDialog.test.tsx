import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { FormDialog } from './FormDialog';

test.each([
  { state: {}, sent: 1 },
  { state: { error: 'It failed before.' }, sent: 1 },
  { state: { pending: true }, sent: 0 },
  { state: { canSubmit: false }, sent: 0 },
  { state: { disabledReason: 'A title is required' }, sent: 0 },
])('with $state, the button sends the form $sent times', async ({ state, sent }) => {
  const onSubmit = vi.fn();
  render(
    <FormDialog title="Edit" submitLabel="Save" {...state} onSubmit={onSubmit} onClose={vi.fn()} />,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Save' }));
  expect(onSubmit).toHaveBeenCalledTimes(sent);
});
