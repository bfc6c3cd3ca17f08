import { afterEach, beforeEach, vi } from 'vitest';

/** Gives each test fake timers, empty storage, and a window without earlier tests' listeners. */
export function isolateBrowser(): void {
  let listening: AbortController;

  beforeEach(() => {
    listening = new AbortController();
    const { signal } = listening;
    vi.useFakeTimers();
    localStorage.clear();
    vi.spyOn(console, 'warn').mockImplementation(() => {});
    const targets: EventTarget[] = [window, document];
    for (const target of targets) {
      const listen = target.addEventListener.bind(target);
      vi.spyOn(target, 'addEventListener').mockImplementation((type, listener) =>
        listen(type, listener, { signal }),
      );
    }
  });

  afterEach(() => {
    listening.abort();
    vi.useRealTimers();
    vi.restoreAllMocks();
    vi.unstubAllGlobals();
  });
}

export function setVisibility(state: DocumentVisibilityState): void {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(state);
  document.dispatchEvent(new Event('visibilitychange'));
}
