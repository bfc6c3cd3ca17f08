import { defineRemote } from '@guildhall/sdk';
import manifest from '../remote.json';

export default defineRemote({
  routes: manifest.routes,
  pages: {
    BoardPage: () => import('./board/BoardPage'),
    TimelapsePage: () => import('./timelapse/TimelapsePage'),
    GalleryPage: () => import('./gallery/GalleryPage'),
    ArchivePage: () => import('./gallery/ArchivePage'),
    SettingsPage: () => import('./settings/SettingsPage'),
  },
});
