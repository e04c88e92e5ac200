import { createRef } from 'react';
import { createClient } from 'storylens-client';
import {
  ChatDrawer,
  Player,
  PrizeCard,
  StorylensProvider,
  StoryRow,
  Wizard,
} from 'storylens-client/react';
import type { PlayerElement } from 'storylens-client/widgets';

const host = 'https://stories.example.com';
const player = createRef<PlayerElement>();

export const right = (
  <StorylensProvider host={host}>
    <Player
      ref={player}
      story="id"
      autoplay
      onProgress={({ detail }) => detail.percent.toFixed()}
    />
    <StoryRow playlist="id" shape="cards" onView={({ detail }) => detail.storyId.trim()} />
    <PrizeCard promotion="id" theme="dark" onWon={({ detail }) => detail.prizeName.trim()} />
    <ChatDrawer recipient="id" onClose={(event) => event.preventDefault()} />
    <Wizard step="video" labels={{ Next: 'Weiter' }} />
    <storylens-player story="id" onstorylens-slide={({ detail }) => detail.count.toFixed()} />
  </StorylensProvider>
);

export const wrong = [
  // @ts-expect-error It needs a host or a client.
  () => <StorylensProvider />,
  // @ts-expect-error It takes one or the other.
  () => <StorylensProvider host={host} client={createClient({ host })} />,
  // @ts-expect-error A player has no promotion.
  () => <Player promotion="id" />,
  // @ts-expect-error A card has no slides.
  () => <PrizeCard onSlide={() => undefined} />,
  // @ts-expect-error The ref is for another element.
  () => <ChatDrawer ref={player} />,
  // @ts-expect-error There is no such step.
  () => <storylens-wizard step="finish" />,
  // @ts-expect-error No event tells who entered.
  () => <PrizeCard onEntered={({ detail }) => detail.email} />,
];
