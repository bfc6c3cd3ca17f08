import { defineSlot } from '@guildhall/sdk';

export default defineSlot<'home.mine'>(() => <p>Your next quiz awaits.</p>);
