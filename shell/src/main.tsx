import '@guildhall/ui/global.css';
import './platform/pwa/installOffer';
import { createRoot } from 'react-dom/client';
import { App } from './app/App';
import { createShell } from './app/createShell';
import { readStartup } from './app/readStartup';
import { StartFailure } from './app/StartFailure';

const root = createRoot(document.getElementById('root') ?? document.body);

readStartup()
  .then((startup) => root.render(<App shell={createShell(startup)} />))
  .catch((error) => root.render(<StartFailure error={error} />));
