import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { expect, test, vi } from 'vitest';
import { Calendar } from './Calendar';

test("the calendar starts on Monday, knows the club's today and picks only open days", async () => {
  const onChange = vi.fn();
  const { container } = render(
    <Calendar
      label="Date"
      today="2031-03-11"
      min="2031-03-11"
      value={null}
      onChange={onChange}
      isUnavailable={(day) => day === '2031-03-13'}
      getMark={(day) => (day === '2031-03-12' ? { label: '3 left' } : null)}
    />,
  );
  expect(container.querySelector('th')?.textContent).toBe('Mon');
  expect(screen.getByLabelText(/^Today/).textContent).toBe('11');

  for (const label of [/ 10 March 2031$/, / 13 March 2031$/, / 12 March 2031, 3 left$/]) {
    await userEvent.click(screen.getByLabelText(label));
  }
  expect(onChange.mock.calls).toEqual([['2031-03-12']]);
});
