import '@guildhall/ui/global.css';
import type { Preview } from 'storybook-react-rsbuild';

const preview: Preview = {
  globalTypes: { theme: { toolbar: { icon: 'contrast', items: ['light', 'dark'] } } },
  initialGlobals: { theme: 'light' },
  decorators: [
    (story, { globals }) => {
      document.documentElement.dataset.theme = globals.theme;
      return story();
    },
  ],
};

export default preview;
