import { addons } from 'storybook/manager-api';
import { storybookTheme } from './storybookTheme';

addons.setConfig({ theme: storybookTheme.light });
