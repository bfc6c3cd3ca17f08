import { fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { type ReactNode, useState } from 'react';
import { beforeEach, expect, test, vi } from 'vitest';
import { NameField } from './NameField';

const MATCHES = [
  { name: 'Pikachu', index: 25 },
  { name: 'Pichu', index: 172 },
];

const submit = vi.fn((event) => event.preventDefault());

function Form(): ReactNode {
  const [text, setText] = useState('');
  return (
    <form onSubmit={submit}>
      <NameField matches={MATCHES} value={text} error={null} onChange={setText} />
    </form>
  );
}

function field(): HTMLInputElement {
  return screen.getByRole('combobox');
}

function highlighted(): string | undefined {
  return document.getElementById(field().getAttribute('aria-activedescendant') ?? '')?.textContent;
}

beforeEach(async () => {
  submit.mockClear();
  vi.spyOn(Element.prototype, 'scrollIntoView');
  render(<Form />);
  await userEvent.type(field(), 'pi');
});

test('the arrows go round the suggestions, Enter takes one, and the next Enter sends it', async () => {
  expect(screen.getByRole('status').textContent).toBe('2 suggestions');
  await userEvent.keyboard('{ArrowUp}');
  expect(highlighted()).toBe('Pichu #172');
  await userEvent.keyboard('{ArrowDown}{Enter}');
  expect(field().value).toBe('Pikachu');
  expect(submit).not.toHaveBeenCalled();
  await userEvent.keyboard('{Enter}');
  expect(submit).toHaveBeenCalledOnce();
});

test('Escape keeps the text, an arrow brings the list back, and Tab takes the highlight', async () => {
  await userEvent.keyboard('{ArrowDown}{Escape}');
  expect(screen.queryByRole('listbox')).toBeNull();
  expect(field().value).toBe('pi');
  await userEvent.keyboard('{ArrowDown}{Tab}');
  expect(field().value).toBe('Pikachu');
});

test('keys that belong to an input method are left to it', () => {
  fireEvent.keyDown(field(), { key: 'ArrowDown', isComposing: true });
  expect(highlighted()).toBeUndefined();
});
