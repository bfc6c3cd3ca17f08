import { defineSlot } from '@guildhall/sdk';
import { SetupCard } from './setup/SetupCard';

export default defineSlot<'home.mine'>(SetupCard);
