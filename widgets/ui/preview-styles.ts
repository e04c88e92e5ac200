import launcher from '../chat-drawer/launcher.css?inline';
import messages from '../chat-drawer/view/messages.css?inline';
import panel from '../chat-drawer/view/panel.css?inline';
import card from '../prize-card/prize-card.css?inline';
import controls from './controls.css?inline';

// The widgets' own stylesheets, for a preview that has no promotion or chat to show.

export const CARD_STYLES: string = controls + card;
export const CHAT_STYLES: string = launcher + panel + messages;
