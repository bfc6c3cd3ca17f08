import type { Day } from '@guildhall/rules/common/calendar';
import { formatHours, type Times } from '@guildhall/rules/zephyr/hours';
import { RadioCards } from '@guildhall/ui';
import type { ReactNode } from 'react';
import type { EquipmentAvailability } from '../api/types';
import { useZoneAside } from '../training/useClubHours';

/** Hours that can be booked: one slot or, without an id, all of a day's. */
export interface Offer extends Times {
  id: number | null;
  label: string | null;
  equipment: EquipmentAvailability[];
  isOver: boolean;
}

interface SlotChoiceProps {
  date: Day;
  offers: Offer[];
  chosen: Offer;
  onChange: (id: number | null) => void;
}

function describe({ label, equipment, isOver }: Offer): string {
  const left = equipment.reduce((sum, { amount_left }) => sum + amount_left, 0);
  const stock = left > 0 ? `${left} left` : 'Full';
  return [label, isOver ? 'Ended' : stock].filter(Boolean).join(' · ');
}

export function SlotChoice({ date, offers, chosen, onChange }: SlotChoiceProps): ReactNode {
  const zone = useZoneAside(date);
  return (
    <RadioCards
      label={`Time${zone}`}
      options={offers.map((offer) => ({
        value: String(offer.id),
        label: formatHours(offer) ?? 'All day',
        description: describe(offer),
        disabled: offer.isOver,
      }))}
      value={String(chosen.id)}
      onChange={(value) => onChange(Number(value) || null)}
    />
  );
}
