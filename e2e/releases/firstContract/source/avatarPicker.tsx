import { defineSlot, useSignedInUser } from '@guildhall/sdk';
import { Button } from '@guildhall/ui';

export default defineSlot<'profile.avatarPicker'>(({ onClose }) => (
  <Button onClick={onClose}>Close the picker of {useSignedInUser().username}</Button>
));
