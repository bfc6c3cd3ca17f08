import { counted } from '@guildhall/rules/common/counted';
import { dateFormat } from '@guildhall/rules/common/dateFormat';
import type { Schemas } from '../api/api';

export function describeArchive(archive: Schemas['PlaceArchive'], timeZone: string): string {
  const day = dateFormat({ timeZone, dateStyle: 'medium' }).format(new Date(archive.archived_at));
  const by = archive.artists > 0 ? ` by ${counted(archive.artists, 'person', 'people')}` : '';
  return `${counted(archive.placements, 'pixel')}${by}, until ${day}`;
}
