import { sendMouse } from '@web/test-runner-commands';
import { host, playlists, pointIn, until } from './page.ts';

const EVENTS = ['ready', 'error', 'watch', 'dismiss', 'view', 'complete', 'play', 'mute'];

export const { result: sample } = await (
  await fetch(`${host}/api/getPlaylist?playlistId=${playlists.three}`)
).json();

export const manyItems = (length: number) =>
  Array.from({ length }, (_, index) => ({
    ...sample.items[0],
    name: `Story ${index}`,
    bubbleUrl: `${sample.items[0].bubbleUrl}#${index}`,
  }));

export const click = (element: Element, across?: number) =>
  sendMouse({ type: 'click', position: pointIn(element, across) });

/** Puts a row on the page, and gives ways to look at it and use it. */
export async function addRow(attributes: string, items?: object[], around = (html) => html) {
  const box = Object.assign(document.createElement('div'), { className: 'fixture' });
  const events: string[] = [];
  for (const name of EVENTS) box.addEventListener(`storylens-${name}`, () => events.push(name));
  box.innerHTML = around(`<storylens-story-row ${attributes}></storylens-story-row>`);
  const row = Object.assign(box.querySelector('storylens-story-row'), { items });
  document.body.append(box);
  await until(() => row.state !== 'loading');

  const find = (selector: string) => row.shadowRoot.querySelector(selector);
  const all = (selector: string) => [...row.shadowRoot.querySelectorAll(selector)];
  const player = () => find('storylens-player:not([inert])');
  const inPlayer = (selector: string) => player()?.shadowRoot.querySelector(selector);
  const isStill = () => row.shadowRoot.getAnimations().length === 0;

  async function plays(storyId: string) {
    await until(() => player()?.story === storyId && !player().paused && inPlayer('.shown'));
    await until(isStill);
  }

  return {
    row,
    events,
    find,
    all,
    player,
    inPlayer,
    plays,
    isStill,
    bubbles: () => all('[part~=story]'),
    standby: () => find('storylens-player[inert]'),
    closes: () => until(() => !find('dialog').open),
    async open(index: number, storyId: string) {
      await click(all('[part~=story]')[index]);
      await plays(storyId);
    },
    async drag(across: number, down: number) {
      const [x, y] = pointIn(player());
      await sendMouse({ type: 'move', position: [x, y] });
      await sendMouse({ type: 'down' });
      for (const share of [0.5, 1])
        await sendMouse({ type: 'move', position: [x + across * share, y + down * share] });
      await sendMouse({ type: 'up' });
    },
  };
}

/** So that a story is still where the test left it, however busy the machine. */
export function slowVideosDown() {
  const { play } = HTMLMediaElement.prototype;
  HTMLMediaElement.prototype.play = function () {
    this.playbackRate = 0.0625;
    return play.call(this);
  };
}
