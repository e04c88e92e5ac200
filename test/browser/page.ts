import { executeServerCommand, sendMouse } from '@web/test-runner-commands';

export const { host, stories } = await executeServerCommand('fixtures');

const EVENTS = ['ready', 'error', 'play', 'pause', 'slide', 'complete', 'mute', 'share'];

export function loadScript() {
  const script = Object.assign(document.createElement('script'), { src: `${host}/embed.js` });
  document.head.append(script);
  return new Promise((resolve) => script.addEventListener('load', resolve));
}

export const nextFrame = () => new Promise(requestAnimationFrame);

/** The test's own time limit ends a wait that never comes true. */
export async function until(condition: () => unknown) {
  while (!condition()) await nextFrame();
}

/** Lets the page draw for a while, to show that something does not happen. */
export async function someFrames() {
  for (let frame = 0; frame < 20; frame++) await nextFrame();
}

/** Puts a player on the page, and gives ways to look at it and use it. */
export function addPlayer(attributes: string, around = (html: string) => html) {
  const box = document.createElement('div');
  const events: [string, unknown][] = [];
  for (const name of EVENTS) {
    box.addEventListener(`storylens-${name}`, (event) => events.push([name, event.detail]));
  }
  box.className = 'fixture';
  box.innerHTML = around(`<storylens-player ${attributes}></storylens-player>`);
  document.body.append(box);

  const player = box.querySelector('storylens-player');
  const find = (selector: string) => player.shadowRoot.querySelector(selector);
  const button = (label: string) => find(`button[aria-label="${label}"]`);
  return {
    player,
    events,
    find,
    button,
    fired: (name: string) => events.filter(([other]) => other === name).map(([, detail]) => detail),
    videos: () => [...player.shadowRoot.querySelectorAll('video')],
    text: () => player.shadowRoot.textContent,
    becomes: (playback: string) => until(() => player.getAttribute('playback') === playback),
    press: (label: string) => sendMouse({ type: 'click', position: pointIn(button(label)) }),
  };
}

export async function addPlaying(attributes: string, around?: (html: string) => string) {
  const added = addPlayer(`autoplay ${attributes}`, around);
  await until(() => added.player.currentTime > 0);
  return added;
}

export function pointIn(element: Element, across = 0.5, down = 0.5) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return [Math.round(left + width * across), Math.round(top + height * down)];
}

export function removeFixtures() {
  for (const box of document.querySelectorAll('.fixture')) box.remove();
  scrollTo(0, 0);
}
