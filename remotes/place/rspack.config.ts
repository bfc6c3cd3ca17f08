import { remoteConfig } from '@guildhall/build';

export default remoteConfig(import.meta.url);
