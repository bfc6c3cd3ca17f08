import type { UseQueryResult } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../../api/api';
import type { Guest, GuestList } from '../../api/types';

const PAGE_SIZE = 50;

export function useGuests(id: number, enabled = true): UseQueryResult<GuestList, unknown> {
  const params = { path: { id } };
  return api.useQuery('get', '/zephyr/events/{id}/attendees', { params }, { enabled });
}

/** At a door nobody types accents or capitals. */
function folded(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}

export function findGuests(guests: Guest[], search: string): Guest[] {
  const words = folded(search).split(/\s+/);
  return guests.filter(({ name, username, nickname, seat }) => {
    const known = folded([name, `@${username}`, nickname, seat].join(' '));
    return words.every((word) => known.includes(word));
  });
}

interface GuestPage {
  shown: Guest[];
  paging: { page: number; pages: number; onChange: (page: number) => void };
}

export function useGuestPage(guests: Guest[]): GuestPage {
  const [wanted, onChange] = useState(1);
  const pages = Math.max(1, Math.ceil(guests.length / PAGE_SIZE));
  const page = Math.min(wanted, pages);
  const shown = guests.slice((page - 1) * PAGE_SIZE, page * PAGE_SIZE);
  return { shown, paging: { page, pages, onChange } };
}
