export { baseConfig } from './baseConfig';
export { remoteConfig } from './remoteConfig';
export { shellConfig } from './shellConfig';
