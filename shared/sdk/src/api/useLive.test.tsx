import { act, screen } from '@testing-library/react';
import { type ReactNode, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { createApi, useLive, useLiveData } from '..';
import { renderWithHost } from '../testing';

interface Paths {
  '/seats': { get: { responses: { 200: { content: { 'application/json': { left: number } } } } } };
}

const api = createApi<Paths>();

function Seats(): ReactNode {
  useLive('seats', ['/seats']);
  return <p>{api.useQuery('get', '/seats').data?.left} left</p>;
}

function Pixel({ catchUp }: { catchUp(): void }): ReactNode {
  const [colour, setColour] = useState('white');
  const isLive = useLiveData<string>('pixels', { onData: setColour, catchUp });
  return <p>{isLive ? colour : 'paused'}</p>;
}

test('a change during the first fetch is not lost', async () => {
  let left = 3;
  const { host } = renderWithHost(<Seats />, {
    api: {
      'GET /seats'() {
        if (left === 2) return { left };
        left = 2;
        host.publish('seats');
        return { left: 3 };
      },
    },
  });
  expect(await screen.findByText('2 left')).toBeTruthy();
});

test('data arrives without a refetch, and a page knows when it must catch up', () => {
  const catchUp = vi.fn();
  const { host } = renderWithHost(<Pixel catchUp={catchUp} />);
  act(() => host.publish('pixels', 'red'));
  expect(screen.getByText('red')).toBeTruthy();
  act(() => host.setConnected(false));
  expect(screen.getByText('paused')).toBeTruthy();
  expect(catchUp).not.toHaveBeenCalled();
  act(() => host.setConnected(true));
  expect(catchUp).toHaveBeenCalledTimes(1);
});
