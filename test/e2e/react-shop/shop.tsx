import { StrictMode, useState } from 'react';
import { ChatDrawer, Player, PrizeCard, StorylensProvider } from 'storylens/react';

/** A page as a server-rendering framework would have it. It lists the events that it hears. */
export function Shop({ url, storyId, promotionId, ownerId }) {
  const [heard, setHeard] = useState([]);
  const [isChanged, setChanged] = useState(false);
  const hear = (name) => () => setHeard((earlier) => [...earlier, name]);

  return (
    <StrictMode>
      <StorylensProvider host={url}>
        <button type="button" onClick={() => setChanged(true)}>
          Change
        </button>
        <div>
          <Player
            story={storyId}
            alt="The sleeper"
            autoplay
            loop={!isChanged}
            labels={isChanged ? undefined : { Pause: 'Anhalten' }}
            onReady={hear('ready')}
            onMute={hear(isChanged ? 'mute, anew' : 'mute')}
          />
          <Player story={storyId} alt="A small one" style={{ width: 180 }} />
        </div>
        <p data-testid="heard">Heard: {heard.join('; ')}</p>
        <PrizeCard promotion={promotionId} />
        <ChatDrawer recipient={ownerId} />
      </StorylensProvider>
    </StrictMode>
  );
}
