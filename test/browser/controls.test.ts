import { resetMouse, sendKeys, sendMouse } from '@web/test-runner-commands';
import { expect } from 'chai';
import { addPlaying, host, loadScript, pointIn, removeFixtures, stories, until } from './page.ts';

before(loadScript);
afterEach(removeFixtures);
afterEach(() => resetMouse());

const long = `story="${stories.long}"`;

/** Paused, so that only the test moves it. */
async function addPaused(attributes = '') {
  const added = await addPlaying(`${long} ${attributes}`);
  added.player.pause();
  added.player.goTo(0);
  return added;
}

/** In one go, so that a busy machine cannot turn a tap into a hold. */
function stroke(player: Element, from: number, to = from) {
  const stage = player.shadowRoot.elementFromPoint(...pointIn(player, from, 0.7));
  for (const [type, across] of [
    ['pointerdown', from],
    ['pointerup', to],
  ]) {
    const [clientX, clientY] = pointIn(player, across, 0.7);
    stage.dispatchEvent(new PointerEvent(type, { clientX, clientY, bubbles: true }));
  }
}

for (const [direction, forwardSide, backSide, forwardKey, backKey] of [
  ['ltr', 0.9, 0.1, 'ArrowRight', 'ArrowLeft'],
  ['rtl', 0.1, 0.9, 'ArrowLeft', 'ArrowRight'],
]) {
  describe(`with dir="${direction}"`, () => {
    it('taps and swipes go forward and back', async () => {
      const { player, fired } = await addPaused(`dir="${direction}"`);
      stroke(player, forwardSide);
      stroke(player, forwardSide, backSide);
      stroke(player, backSide);
      stroke(player, backSide, forwardSide);
      expect(fired('slide').map(({ index }) => index)).to.deep.equal([1, 2, 1, 0]);
    });

    it('arrow keys go forward and back', async () => {
      const { find, fired } = await addPaused(`dir="${direction}"`);
      find('[part=frame]').focus();
      for (const press of [forwardKey, forwardKey, backKey, 'Home']) await sendKeys({ press });
      expect(fired('slide').map(({ index }) => index)).to.deep.equal([1, 2, 1, 0]);
    });

    it('the bar starts on the reading side, and the arrows follow, also when the page turns round', async () => {
      const { player, find, button } = await addPaused(`dir="${direction}"`);
      const [first, second] = [...find('[part=bar]').children].map((segment) => segment.offsetLeft);
      expect(first < second).to.equal(direction === 'ltr');

      const isMirrored = () => getComputedStyle(button('Next')).scale === '-1 1';
      expect(isMirrored()).to.equal(direction === 'rtl');
      player.removeAttribute('dir');
      player.parentElement.dir = direction === 'rtl' ? 'ltr' : 'rtl';
      await until(() => isMirrored() === (direction === 'ltr'));
    });
  });
}

describe('the controls', () => {
  it('holding pauses, and letting go resumes without advancing', async () => {
    const { player, becomes, fired } = await addPlaying(long);
    await sendMouse({ type: 'move', position: pointIn(player, 0.7, 0.7) });
    await sendMouse({ type: 'down' });
    await becomes('paused');
    await sendMouse({ type: 'up' });
    await becomes('playing');
    expect([fired('pause').length, fired('slide').length]).to.deep.equal([1, 0]);
  });

  it('pressing one never advances the story', async () => {
    const { player, press, find, button, fired } = await addPaused();
    player.addEventListener('storylens-share', (event) => event.preventDefault());
    for (const label of ['Unmute', 'Mute', 'Captions', 'Share']) await press(label);

    expect(fired('slide')).to.deep.equal([]);
    expect([button('Captions').ariaPressed, find('[part=captions]').textContent]).to.deep.equal([
      'false',
      '',
    ]);
    expect(fired('share')).to.deep.equal([{ url: `${host}/stories/story/${stories.long}` }]);
  });

  it('are at least 44 px', async () => {
    const { player } = await addPaused();
    const sides = [...player.shadowRoot.querySelectorAll('button')].flatMap((button) => [
      button.offsetWidth,
      button.offsetHeight,
    ]);
    expect(Math.min(...sides)).to.equal(44);
  });

  it('stay inside a small player', async () => {
    const { player, button } = await addPaused('style="width: 120px"');
    const { left, right } = player.getBoundingClientRect();
    const boxes = ['Play', 'Unmute'].map((label) => button(label).getBoundingClientRect());
    expect(boxes.every((box) => box.width > 0 && box.left >= left && box.right <= right)).to.equal(
      true,
    );
  });

  it('fit a grid cell that is narrower than the player would be', async () => {
    const inCell = (html: string) =>
      `<div style="display: grid; width: 270px"><p>${html}</p></div>`;
    const { player } = await addPlaying(`${long} style="width: 100%"`, inCell);
    expect(player.offsetWidth).to.equal(270);
  });

  it('have room where the page leaves the width to the content', async () => {
    const { player } = await addPlaying(`${long} style="width: auto"`);
    expect([player.offsetWidth, player.offsetHeight]).to.deep.equal([324, 576]);
  });

  it('space pauses and M unmutes, unheard by the page', async () => {
    const { player, find } = await addPlaying(long);
    const heard = [];
    player.parentElement.addEventListener('keydown', ({ key }) => heard.push(key));
    find('[part=frame]').focus();
    for (const press of ['Space', 'm', 'x']) await sendKeys({ press });
    expect([player.paused, player.muted, heard]).to.deep.equal([true, false, ['x']]);
  });

  it('keep the focus in the player when the one that had it goes', async () => {
    const { player, button, find } = await addPaused();
    player.goTo(2);
    button('Next').focus();
    await sendKeys({ press: 'Enter' });
    await until(() => button('Replay'));
    expect(player.shadowRoot.activeElement).to.equal(find('[part=frame]'));
  });
});
