import type { Theme } from '../contract';
import { useHost } from './HostContext';
import { useStore } from './useStore';

export function useTheme(): Theme {
  return useStore(useHost().theme);
}
