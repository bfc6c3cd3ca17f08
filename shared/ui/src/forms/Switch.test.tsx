import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { useState } from 'react';
import { expect, it } from 'vitest';
import { Switch } from './Toggle';

function Freeze() {
  const [isOn, setOn] = useState(false);
  return <Switch label="Freeze" checked={isOn} onChange={({ target }) => setOn(target.checked)} />;
}

it('turns once for a double tap, and again for the next tap', async () => {
  render(<Freeze />);
  await userEvent.dblClick(screen.getByRole('switch'));
  expect(screen.getByRole('switch')).toHaveProperty('checked', true);
  await userEvent.click(screen.getByRole('switch'));
  expect(screen.getByRole('switch')).toHaveProperty('checked', false);
});
