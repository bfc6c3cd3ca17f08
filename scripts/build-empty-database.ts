import { buildEmptyDatabase } from '../server/src/core/db/emptyDatabase';

await buildEmptyDatabase();
