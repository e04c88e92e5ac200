import chatList from './chat-list.css?inline';
import composer from './composer.css?inline';
import messages from './messages.css?inline';
import panel from './panel.css?inline';

export const PANEL_STYLES: string = panel + chatList + messages + composer;
