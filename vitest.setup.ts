import { cleanup, configure } from '@testing-library/react';
import { afterAll, afterEach, vi } from 'vitest';

// A worker's DOM test files share one window, and each leaves it as it found it.

// The default of one second is too short for a busy machine.
configure({ asyncUtilTimeout: 15_000 });

// Testing Library sets this as it is imported, which happens only for a worker's first file.
Object.assign(globalThis, { IS_REACT_ACT_ENVIRONMENT: true });

afterEach(cleanup);

afterAll(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  vi.unstubAllGlobals();
  localStorage.clear();
  sessionStorage.clear();
  history.replaceState(null, '', '/');
});
