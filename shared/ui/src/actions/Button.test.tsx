import { act, fireEvent, render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import type { FormEvent } from 'react';
import { type ReactNode, useState } from 'react';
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

function Attendance({ onChange }: { onChange(isJoined: boolean): void }): ReactNode {
  const [isJoined, setJoined] = useState(false);
  function toggle(): void {
    setJoined(!isJoined);
    onChange(!isJoined);
  }
  return (
    <Button key={String(isJoined)} onClick={toggle}>
      {isJoined ? 'Leave' : 'Join'}
    </Button>
  );
}

let spot = 0;

/** Taps at these moments, on a spot that no earlier test has tapped. */
function tapAt(moments: number[], ui: ReactNode): void {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] });
  const box = vi.spyOn(Element.prototype, 'getBoundingClientRect');
  spot += 100;
  box.mockReturnValue(new DOMRect(spot, 0, 100, 40));
  render(ui);
  for (const [index, moment] of moments.entries()) {
    act(() => vi.advanceTimersByTime(moment - (moments[index - 1] ?? 0)));
    fireEvent.click(screen.getByRole('button'), { detail: 1, clientX: spot + 50, clientY: 20 });
  }
  box.mockRestore();
  vi.useRealTimers();
}

test('a button that turns into its opposite ignores the tail of a double tap', () => {
  const onChange = vi.fn();
  tapAt([1000, 1450, 2000], <Attendance onChange={onChange} />);
  expect(onChange.mock.calls).toEqual([[true], [false]]);
});

test.each([
  ['writes', { pending: false }, 1],
  ['only steps', {}, 3],
])('three quick taps on a button that %s', (_kind, props, presses) => {
  const onClick = vi.fn();
  tapAt(
    [1000, 1120, 1240],
    <Button {...props} onClick={onClick}>
      Go
    </Button>,
  );
  expect(onClick).toHaveBeenCalledTimes(presses);
});
