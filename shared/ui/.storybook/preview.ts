import '../src/global.css';
import './preview.css';
import type { Preview } from 'storybook-react-rsbuild';
import { ThemedDocs } from './ThemedDocs';
import { tameControls } from './tameControls';

const viewports = {
  small: { name: 'Small phone (320)', styles: { width: '320px', height: '568px' } },
  phone: { name: 'Phone (390)', styles: { width: '390px', height: '844px' } },
  tablet: { name: 'Tablet (768)', styles: { width: '768px', height: '1024px' } },
  desktop: { name: 'Desktop (1280)', styles: { width: '1280px', height: '800px' } },
};

const preview: Preview = {
  tags: ['autodocs'],
  globalTypes: {
    theme: {
      description: 'Colour theme',
      toolbar: {
        dynamicTitle: true,
        items: [
          { value: 'light', title: 'Buizel (Light)', icon: 'sun' },
          { value: 'dark', title: 'Pichu (Dark)', icon: 'moon' },
          { value: 'system', title: 'System', icon: 'browser' },
        ],
      },
    },
  },
  initialGlobals: { theme: 'light' },
  argTypesEnhancers: [tameControls],
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      return story();
    },
  ],
  parameters: {
    viewport: { options: viewports },
    docs: { container: ThemedDocs },
    controls: { expanded: true },
    options: {
      storySort: {
        method: 'alphabetical',
        order: [
          'Welcome',
          'Foundations',
          ['Colour', 'Type', 'Spacing and shape', 'Icons', 'Motion'],
          'Brand',
          'Actions',
          'Forms',
          'Editing',
          'Display',
          'Feedback',
          'Navigation',
          'Overlays',
          'Layout',
          'Shell',
          ['Screens'],
          'Zephyr',
          ['Screens'],
          'Pokebot',
          ['Screens'],
          'Place',
          ['Screens'],
          'Admin',
          ['Screens'],
        ],
      },
    },
  },
};

export default preview;
