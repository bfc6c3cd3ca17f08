import { defineSlot } from '@guildhall/sdk';
import { MyWeek } from './home/MyWeek';

export default defineSlot<'home.mine'>(MyWeek);
