import { admin } from './admin';
import { auditLog } from './audit';
import { auth } from './auth';
import { backup } from './backup';
import { club } from './club';
import { discord } from './discord';
import { doctor } from './doctor';
import type { Feature } from './feature';
import { idempotency } from './idempotency';
import { live } from './live';
import { notifications } from './notifications';
import { outbox } from './outbox';
import { pages } from './pages';
import { pokebot } from './pokebot';
import { releases } from './releases';
import { users } from './users';
import { zephyr } from './zephyr';

export const features: readonly Feature[] = [
  auth,
  users,
  club,
  live,
  notifications,
  zephyr,
  pokebot,
  admin,
  releases,
  pages,
  auditLog,
  discord,
  idempotency,
  outbox,
  backup,
  doctor,
];
