import { admin } from '../features/admin';
import { place } from '../features/place';
import { pokebot } from '../features/pokebot';
import { zephyr } from '../features/zephyr';
import { auditLog } from '../platform/audit';
import { auth } from '../platform/auth';
import { backup } from '../platform/backup';
import { club } from '../platform/club';
import { discord } from '../platform/discord';
import { doctor } from '../platform/doctor';
import { health } from '../platform/health';
import { idempotency } from '../platform/idempotency';
import { live } from '../platform/live';
import { moderation } from '../platform/moderation';
import { notifications } from '../platform/notifications';
import { outbox } from '../platform/outbox';
import { pages } from '../platform/pages';
import { pictures } from '../platform/pictures';
import type { Feature } from '../platform/plugin/feature';
import { releases } from '../platform/releases';
import { services } from '../platform/services';
import { users } from '../platform/users';

const platform = [
  auth,
  users,
  club,
  live,
  notifications,
  moderation,
  doctor,
  backup,
  releases,
  services,
  health,
  pages,
  pictures,
  auditLog,
  discord,
  idempotency,
  outbox,
];

export const features: readonly Feature[] = [
  ...platform,
  // One line an app. Hooks run in this order, so partners exist before the demo's events pay XP.
  pokebot,
  zephyr,
  place,
  admin,
];
