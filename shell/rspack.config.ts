import { shellConfig } from '@guildhall/build';
import { shellRoutes } from './src/routing/shellRoutes';

export default shellConfig(import.meta.url, shellRoutes);
