import { defineConfig } from 'drizzle-kit';

export default defineConfig({
  dialect: 'postgresql',
  schema: 'server/src/**/tables.ts',
  out: process.env.MIGRATIONS_FOLDER ?? 'server/migrations',
  casing: 'snake_case',
});
