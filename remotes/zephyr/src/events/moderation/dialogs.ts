// One chunk, which only moderators download.
export { ConfirmEventDialog } from './ConfirmEventDialog';
export { DeleteEventDialog } from './DeleteEventDialog';
export { EventFormDialog } from './form/EventFormDialog';
export { PublishEventDialog } from './PublishEventDialog';
