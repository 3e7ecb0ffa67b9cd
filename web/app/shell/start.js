import { keepOffline } from './offline/offline.js';
import { ROUTES } from './routes.js';
import { startShell } from './shell.js';

// The first screen has the network to itself.
startShell(ROUTES).then(keepOffline);
