import { createStore, type Store, type ToastRequest } from '@guildhall/sdk/contract';

const DEFAULT_DURATION = 5000;
const MOST_SHOWN = 5;

export interface ShownToast extends Required<ToastRequest> {
  id: number;
  paused: boolean;
}

export interface Toasts extends Store<ShownToast[]> {
  show(request: ToastRequest): void;
  close(id: number): void;
  setPaused(id: number, paused: boolean): void;
}

interface Countdown {
  left: number;
  since: number;
  timer?: ReturnType<typeof setTimeout>;
}

export function createToasts(): Toasts {
  const { get, subscribe, set } = createStore<ShownToast[]>([]);
  const countdowns = new Map<number, Countdown>();
  let lastId = 0;

  function countDown(id: number, left: number): void {
    countdowns.set(id, { left, since: Date.now(), timer: setTimeout(() => close(id), left) });
  }

  function close(id: number): void {
    clearTimeout(countdowns.get(id)?.timer);
    countdowns.delete(id);
    set(get().filter((toast) => toast.id !== id));
  }

  function show({ type, message, duration = DEFAULT_DURATION }: ToastRequest): void {
    const id = ++lastId;
    const oldest = get().at(-MOST_SHOWN);
    if (oldest) close(oldest.id);
    set([...get(), { id, type, message, duration, paused: false }]);
    if (duration > 0) countDown(id, duration);
  }

  function setPaused(id: number, paused: boolean): void {
    const countdown = countdowns.get(id);
    if (!countdown || get().find((toast) => toast.id === id)?.paused === paused) return;
    if (paused) {
      clearTimeout(countdown.timer);
      countdown.left -= Date.now() - countdown.since;
    } else {
      countDown(id, countdown.left);
    }
    set(get().map((toast) => (toast.id === id ? { ...toast, paused } : toast)));
  }

  return { get, subscribe, show, close, setPaused };
}
