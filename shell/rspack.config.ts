import { shellConfig } from '@guildhall/build';
import { shellRoutes } from './src/platform/routing/shellRoutes';

export default shellConfig(import.meta.url, shellRoutes);
