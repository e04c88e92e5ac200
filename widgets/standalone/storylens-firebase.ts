import { enableFirebase } from 'storylens/firebase';
import { defineWidgets } from 'storylens/widgets';
import { scriptHost } from './script-host.ts';

enableFirebase();
defineWidgets({ host: scriptHost() });
