export { ApiError } from './api/ApiError';
export { ApiProvider } from './api/ApiProvider';
export { type Api, createApi } from './api/createApi';
export { describeError } from './api/describeError';
export {
  type DraftField,
  forgetDrafts,
  readDraft,
  useFormDialog,
  useWaitingDraft,
  writeDraft,
} from './api/drafts';
export { saveFile } from './api/saveFile';
export { throwFailures } from './api/throwFailures';
export { useInvalidate } from './api/useInvalidate';
export { useLive, useLiveData } from './api/useLive';
export type { Club, Host, Session, Slots, Theme, ThemeSetting, User } from './contract';
export { useHost } from './host/HostContext';
export { HostRouter } from './host/HostRouter';
export { useCapability, useClub, useHasApp } from './host/useClub';
export { useLeaveGuard } from './host/useLeaveGuard';
export { useLoginPath } from './host/useLoginPath';
export { useNow, useToday } from './host/useNow';
export { usePageTitle } from './host/usePageTitle';
export { localPath, useReturnPath, withReturnPath } from './host/useReturnPath';
export { useSession, useSignedInUser, useUser } from './host/useSession';
export { useStore } from './host/useStore';
export { useTheme } from './host/useTheme';
export { type Toaster, useToast } from './host/useToast';
export { CrashBoundary } from './remote/CrashBoundary';
export { defineRemote } from './remote/defineRemote';
export { defineSlot, Slot, useSlotFilled } from './remote/slots';
