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
export { HostContext, useHost, useHostLocation, useStore, useTheme } from './host/HostContext';
export { HostRouter } from './host/HostRouter';
export {
  localPath,
  useLeaveGuard,
  useLoginPath,
  usePageTitle,
  useReturnPath,
  withReturnPath,
} from './host/navigation';
export { useCapability, useClub, useHasApp } from './host/useClub';
export { useNow, useToday } from './host/useNow';
export { useSession, useSignedInUser, useUser } from './host/useSession';
export { type Toaster, useToast } from './host/useToast';
export { CrashBoundary } from './remote/CrashBoundary';
export { defineSlot } from './remote/createParcel';
export { defineRemote } from './remote/defineRemote';
export { Slot, useSlotFilled } from './remote/slots';
