import { storedValue } from '../browser/storedValue';

/** Who asked for pushes in this browser, and the endpoint that the server was told. */
export const rememberedDevice = storedValue<{ userId: number; endpoint: string }>('pushDevice');
