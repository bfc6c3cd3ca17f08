import { defineRemote } from '@guildhall/sdk';
import manifest from '../remote.json';

export default defineRemote({
  routes: manifest.routes,
  pages: { RulesPage: () => import('./RulesPage') },
});
