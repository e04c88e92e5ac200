import { defineWidgets } from 'storylens/widgets';
import { scriptHost } from './script-host.ts';

defineWidgets({ host: scriptHost() });
