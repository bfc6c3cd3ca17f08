import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Controlled } from '../samples/Controlled';
import { CopyField } from './CopyField';
import { SearchField } from './SearchField';
import { Stepper } from './Stepper';
import { TextArea } from './TextArea';
import { TextField } from './TextField';
import { Switch } from './Toggle';

test('a field is described by its error and its hint', () => {
  render(<TextField label="Nickname" hint="Optional" error="Too short" />);
  const input = screen.getByRole('textbox', {
    name: 'Nickname',
    description: 'Too short Optional',
  });
  expect(input.getAttribute('aria-invalid')).toBe('true');
});

test('a text area counts code points, and flags text over the limit', () => {
  const { rerender } = render(<TextArea label="Bio" limit={2} value="🎮🎮" readOnly />);
  expect(screen.getByRole('textbox', { description: '2/2' }).ariaInvalid).toBeFalsy();
  rerender(<TextArea label="Bio" limit={2} value="🎮🎮🎮" readOnly />);
  expect(screen.getByRole('alert').textContent).toBe('Use at most 2 characters');
});

test('a stepper stops at its limits, and flags a typed number outside them', async () => {
  render(
    <Controlled initial={3}>
      {(value, setValue) => (
        <Stepper label="Amount" min={2} max={10} value={value} onChange={setValue} />
      )}
    </Controlled>,
  );
  const input = screen.getByRole<HTMLInputElement>('spinbutton');
  await userEvent.tripleClick(screen.getByRole('button', { name: 'Decrease' }));
  expect(input.value).toBe('2');

  for (const [typed, problem] of [
    ['10', undefined],
    ['1', 'Amount must be a whole number from 2 to 10'],
    ['99', 'Amount must be a whole number from 2 to 10'],
    ['', 'Amount must be a whole number from 2 to 10'],
  ]) {
    await userEvent.clear(input);
    await userEvent.keyboard(`${typed}{Tab}`);
    expect(input.value).toBe(typed);
    expect(screen.queryByRole('alert')?.textContent).toBe(problem);
  }
});

test('clearing a search empties it and returns the focus to it', async () => {
  const onChange = vi.fn();
  render(<SearchField label="Search" value="cap" onChange={onChange} />);
  await userEvent.click(screen.getByRole('button', { name: 'Clear' }));
  expect(onChange).toHaveBeenCalledWith('');
  expect(document.activeElement).toBe(screen.getByRole('searchbox'));
});

test("a switch's whole row toggles it", async () => {
  render(<Switch label="Show Name" description="Others see it" />);
  await userEvent.click(screen.getByText('Others see it'));
  expect(screen.getByRole<HTMLInputElement>('switch', { name: 'Show Name' }).checked).toBe(true);
});

test('a copy field copies, and explains when the browser refuses', async () => {
  const user = userEvent.setup();
  render(<CopyField label="Link" value="https://club.example" />);
  await user.click(screen.getByRole('button', { name: 'Copy' }));
  expect(await navigator.clipboard.readText()).toBe('https://club.example');
  expect(screen.getByRole('status').textContent).toBe('Copied!');

  vi.spyOn(navigator.clipboard, 'writeText').mockRejectedValueOnce(new Error('Denied'));
  await user.click(screen.getByRole('button', { name: 'Copy' }));
  expect(screen.getByRole('alert').textContent).toContain('blocked copying');
});
