import { defineSlot } from '@guildhall/sdk';
import { MyGames } from './home/MyGames';

export default defineSlot<'home.mine'>(MyGames);
