import { createClient } from 'storylens-client';
import { buildTarget } from 'storylens-client/vision';
import { defineWidgets, type StorylensEventMap } from 'storylens-client/widgets';

defineWidgets({ host: 'https://stories.example.com' });
buildTarget(new ImageData(1, 1));

const player = document.createElement('storylens-player');
player.client = createClient({ host: 'https://stories.example.com' });
player.tracking = 'off';
player.goTo(1);
player.addEventListener('storylens-slide', ({ detail }) => detail.index.toFixed());
document.addEventListener('storylens-won', ({ detail }) => detail.prizeName.trim());
window.addEventListener('storylens-progress', (event: StorylensEventMap['storylens-progress']) =>
  event.detail.percent.toFixed(),
);
document.querySelector('storylens-chat-drawer')?.prefill({ message: 'Hello' });

// @ts-expect-error There is no such theme.
player.theme = 'sepia';
// @ts-expect-error The element sets this.
player.state = 'ready';
// @ts-expect-error A card does not play.
document.createElement('storylens-prize-card').play();
// @ts-expect-error No event tells who entered.
document.addEventListener('storylens-entered', ({ detail }) => detail.email);
// @ts-expect-error There is no such event.
player.addEventListener('storylens-finish', ({ detail }) => detail);
// @ts-expect-error An operation's input keeps its type in the package.
player.client.call('getStory', { storyId: 7 });
