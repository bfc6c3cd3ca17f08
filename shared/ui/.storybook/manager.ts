import { addons } from 'storybook/manager-api';
import { create } from 'storybook/theming';

addons.setConfig({
  theme: create({
    base: 'light',
    brandTitle: 'Guildhall',
    colorSecondary: '#0f74b8',
    appBg: '#fff5e2',
    appBorderColor: '#eed9b4',
  }),
});
