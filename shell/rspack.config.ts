import { shellConfig } from '@guildhall/build';
import { shellRoutes } from './src/app/shellRoutes';

export default shellConfig(import.meta.url, shellRoutes);
