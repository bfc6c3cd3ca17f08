import { render, screen } from '@testing-library/react';
import userEvent from '@testing-library/user-event';
import { createRef } from 'react';
import { expect, test, vi } from 'vitest';
import { Controlled } from '../samples/Controlled';
import { Pagination } from './Pagination';
import { Tabs } from './Tabs';

test.each([
  [1, 1, ''],
  [2, 7, '1234567'],
  [4, 9, '12345…9'],
  [5, 9, '1…456…9'],
  [6, 9, '1…56789'],
])('page %i of %i offers "%s"', (page, pages, offered) => {
  const { container } = render(<Pagination page={page} pages={pages} onChange={vi.fn()} />);
  expect(container.textContent).toBe(offered);
});

test('pagination does not go past its last page', async () => {
  const onChange = vi.fn();
  render(<Pagination page={3} pages={3} onChange={onChange} />);
  await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
  await userEvent.click(screen.getByRole('button', { name: 'Previous page' }));
  expect(onChange.mock.calls).toEqual([[2]]);
});

test('turning a page takes the focus to the top of its list', async () => {
  const list = createRef<HTMLElement>();
  render(
    <section ref={list}>
      <Pagination page={1} pages={3} list={list} onChange={vi.fn()} />
    </section>,
  );
  await userEvent.click(screen.getByRole('button', { name: 'Next page' }));
  expect(document.activeElement).toBe(list.current);
});

test('keys move between tabs, and wrap around', async () => {
  const options = ['a', 'b', 'c'].map((value) => ({ value, label: value }));
  render(
    <Controlled initial="a">
      {(value, setValue) => (
        <Tabs label="Views" options={options} value={value} onChange={setValue}>
          {value}
        </Tabs>
      )}
    </Controlled>,
  );
  await userEvent.tab();
  for (const [key, name] of [
    ['ArrowLeft', 'c'],
    ['ArrowRight', 'a'],
    ['End', 'c'],
    ['Home', 'a'],
  ]) {
    await userEvent.keyboard(`{${key}}`);
    expect(document.activeElement).toBe(screen.getByRole('tab', { name, selected: true }));
    expect(screen.getByRole('tabpanel', { name }).textContent).toBe(name);
  }
});
