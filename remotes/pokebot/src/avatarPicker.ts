import { defineSlot } from '@guildhall/sdk';
import { AvatarPicker } from './avatar/AvatarPicker';

export default defineSlot<'profile.avatarPicker'>(AvatarPicker);
