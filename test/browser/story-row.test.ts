import { emulateMedia, sendKeys } from '@web/test-runner-commands';
import { expect } from 'chai';
import { imposeIosMediaRules } from '../support/ios-media-rules.ts';
import {
  addPlaying,
  loadScript,
  playlists,
  removeFixtures,
  someFrames,
  stories,
  until,
} from './page.ts';
import { addRow, click, manyItems, sample, slowVideosDown } from './row-page.ts';

const iphone = imposeIosMediaRules();
slowVideosDown();

const PLAYLIST = `playlist="${playlists.three}"`;
const { long, short, still } = stories;
const namesOf = (elements) => elements.map(({ textContent }) => textContent);
const press = (key: string) => sendKeys({ press: key });
const addSample = (attributes = '') => addRow(attributes, sample.items);

// The files share an origin, so an earlier one may have left a session.
before(() => localStorage.clear());
before(loadScript);
afterEach(() => {
  removeFixtures();
  iphone.lowPowerMode = false;
  expect(iphone.penalties.splice(0)).to.deep.equal([]);
});

describe('a story row', () => {
  // In one test, because a page remembers what it has seen.
  it('takes off a ring in place, stores that only with tracking on, and sorts when it next loads', async () => {
    const { row, bubbles, all, open, closes } = await addRow(`${PLAYLIST} tracking="off"`);
    const names = ['<i>Long</i> story', 'Short story', 'Still story'];
    expect(namesOf(bubbles())).to.deep.equal(names);

    await open(0, long);
    await press('Escape');
    await closes();
    expect(namesOf(bubbles())).to.deep.equal(names);
    expect(bubbles().map((bubble) => bubble.ariaDescription)).to.deep.equal(['', 'New', 'New']);
    expect(localStorage.length).to.equal(0);

    row.tracking = 'on';
    await open(1, short);
    await until(() => all('[part~=seen]').length === 2 && localStorage.length > 0);
    expect(JSON.parse(localStorage['storylens:seen'])).to.have.length(2);
    expect(namesOf(all('[part~=seen]'))).to.deep.equal(names.slice(0, 2));
    removeFixtures();
    expect(namesOf((await addRow(PLAYLIST)).bubbles())).to.deep.equal([
      names[2],
      names[0],
      names[1],
    ]);
  });

  it('is empty and quiet when nothing is on the air', async () => {
    const { row, events } = await addRow(`playlist="${playlists.offAir}"`);
    expect([events, row.offsetHeight, row.shadowRoot.textContent]).to.deep.equal([
      ['ready'],
      0,
      '',
    ]);
  });

  it('is as quiet once its playlist has gone, says so of a malformed id, and recovers', async () => {
    const { row, events, bubbles } = await addRow(`playlist="${'0'.repeat(32)}"`);
    await someFrames();
    expect([row.offsetHeight, row.shadowRoot.textContent]).to.deep.equal([0, '']);
    row.playlist = 'home-page';
    await until(() => row.shadowRoot.textContent === 'These stories are not available.');
    row.playlist = playlists.three;
    await until(() => row.state === 'ready');
    expect([events, bubbles().length]).to.deep.equal([['error', 'error', 'ready'], 3]);
  });

  it('fetches only the pictures in sight, and scrolls by its arrows', async () => {
    const { all, find, bubbles } = await addRow('style="width: 360px"', manyItems(50));
    await until(() => all('img[src]').length > 0);
    await someFrames();
    expect(all('img[src]')).to.have.length(6);

    bubbles()[0].focus();
    await until(() => find('.arrow'));
    expect(all('.arrow').map(({ hidden }) => hidden)).to.deep.equal([true, false]);
    await click(all('.arrow')[1]);
    await until(() => all('img[src]').length > 6 && !all('.arrow')[0].hidden);
  });

  it('is one stop for Tab, with arrow keys that mirror', async () => {
    const { row, all, find, bubbles } = await addRow('dir="rtl"', manyItems(20));
    const [first, second] = bubbles();
    expect(first.offsetLeft).to.be.above(second.offsetLeft);
    first.focus();
    await until(() => find('.arrow'));
    await press('ArrowLeft');
    expect(row.shadowRoot.activeElement === second).to.equal(true);
    await press('End');
    expect(namesOf(all('[tabindex="0"]'))).to.deep.equal(['Story 19']);
    await until(() => find('[part=row]').scrollLeft < 0);
  });

  it('keeps its size, its clicks and its viewer on a page that resets, wraps, clips and moves it', async () => {
    const hostile = (html) =>
      `<style>.fixture * { all: unset; font-size: 40px } .fixture style { display: none }</style>
      <div style="display: block; overflow: hidden; transform: scale(1)"><a href="#away">${html}</a></div>`;
    const { row, find, open, player } = await addRow('', sample.items, hostile);
    expect(row.offsetHeight).to.equal(120);
    await open(0, long);
    expect([find('dialog').offsetHeight, location.hash]).to.deep.equal([innerHeight, '']);

    row.closest('.fixture').append(row);
    await until(() => find('dialog').matches(':modal'));
    expect(player().story).to.equal(long);
  });

  it('leaves a story to the page that cancels its event', async () => {
    const { row, find, bubbles, events } = await addSample();
    row.addEventListener('storylens-watch', (event) => event.preventDefault());
    await click(bubbles()[0]);
    await until(() => find('dialog'));
    await someFrames();
    expect([find('dialog').open, events]).to.deep.equal([false, ['ready', 'watch']]);
  });
});

describe('a row’s viewer', () => {
  it('prefetches no more than two first slides, and counts neither as viewed', async () => {
    performance.clearResourceTimings();
    // An earlier test's count may still be on its way.
    const start = performance.now();
    const { all, events } = await addRow(PLAYLIST);
    const shown = () => all('storylens-player').map((it) => it.shadowRoot.querySelector('.shown'));
    await until(() => shown().length === 2 && shown().every(Boolean));
    await someFrames();
    const loaded = all('storylens-player').flatMap((player) => [
      ...player.shadowRoot.querySelectorAll('.stage [src]'),
    ]);
    const calls = performance
      .getEntriesByType('resource')
      .filter(({ name, startTime }) => startTime >= start && /api.add/.test(name));
    expect([loaded.length, calls.length, events]).to.deep.equal([2, 0, ['ready']]);
  });

  it('has the next story’s stickers drawn before its turn', async () => {
    const items = [sample.items[0], { ...sample.items[1], id: stories.stickers }];
    const { open, standby } = await addRow('', items);
    await open(0, long);
    await until(() => standby().shadowRoot.querySelector('.stickers'));
    expect(standby().currentTime).to.equal(0);
  });

  it('runs on to the next story, closes after the last, and gives the focus back', async () => {
    const { row, events, bubbles, all, open, plays, player, inPlayer, closes } = await addSample();
    await open(1, short);
    await until(() => events.includes('view'));
    inPlayer('video.shown').playbackRate = 4;
    await plays(still);
    player().next();
    await closes();
    expect(row.shadowRoot.activeElement === bubbles()[1]).to.equal(true);
    expect(events.slice(0, 4)).to.deep.equal(['ready', 'watch', 'view', 'complete']);
    expect(events.at(-1)).to.equal('dismiss');
    await until(() => all('storylens-player').every((it) => !it.shadowRoot.querySelector('[src]')));
  });

  it('changes story by a swipe, a key, a tap at the start or a neighbour, and closes by a swipe down', async () => {
    const { find, open, plays, player, drag, closes } = await addSample();
    await open(0, long);
    await drag(150, 0);
    await plays(long);
    await drag(-150, 0);
    await plays(short);
    await click(player(), 0.25);
    await plays(long);
    expect(player().slide).to.equal(0);
    await press('PageDown');
    await plays(short);
    await press('ArrowLeft');
    await plays(long);
    await click(find('[aria-label="Next story: Short story"]'));
    await plays(short);
    await drag(0, 200);
    await closes();
  });

  it('skips a story that has gone, and drops its bubble on closing', async () => {
    const gone = { ...sample.items[0], id: stories.disabled, name: 'Gone' };
    const alsoGone = { ...gone, id: stories.draft };
    const items = [gone, sample.items[0], alsoGone, sample.items[1]];
    const { row, events, bubbles, open, plays, closes } = await addRow('', items);
    await open(0, long);
    await press('PageDown');
    await plays(short);
    row.close();
    await closes();
    expect(namesOf(bubbles())).to.deep.equal(['<i>Long</i> story', 'Short story']);
    expect(events).not.to.include('error');
  });

  it('keeps sound on and captions off from story to story, under iOS’s rules', async () => {
    const items = [sample.items[0], sample.items[1]];
    const { open, plays, player, standby, inPlayer } = await addRow('', items);
    await open(0, long);
    await click(inPlayer('[aria-label=Captions]'));
    await click(inPlayer('[aria-label=Unmute]'));
    await someFrames();
    expect([player().muted, standby().muted, player().paused]).to.deep.equal([false, true, false]);

    // With no tap, as at the end of a story.
    player().goTo(2);
    player().next();
    await plays(short);
    await until(() => player().currentTime > 0);
    const state = [inPlayer('video.shown').muted, player().captions, standby().muted];
    expect(state).to.deep.equal([false, false, true]);
  });

  it('needs no second tap in Low Power Mode once it has prefetched', async () => {
    iphone.lowPowerMode = true;
    const { all, bubbles, open, plays, player } = await addRow(PLAYLIST);
    await until(() => all('storylens-player[state=ready]').length === 2);
    await open(namesOf(bubbles()).indexOf('<i>Long</i> story'), long);
    await someFrames();
    player().goTo(2);
    player().next();
    await plays(short);
    await until(() => player().currentTime > 0);
  });

  it('needs one tap on Play in Low Power Mode where it has not prefetched', async () => {
    iphone.lowPowerMode = true;
    const { row, plays, isStill, player, standby, inPlayer } = await addSample();
    row.show(sample.items[0].id);
    await until(
      () => player()?.getAttribute('playback') === 'idle' && inPlayer('[aria-label=Play]'),
    );
    // A button that is still moving would be missed.
    await until(() => standby().state === 'ready' && isStill());

    await click(inPlayer('[aria-label=Play]'));
    await plays(long);
    player().goTo(2);
    player().next();
    await plays(short);
    await until(() => player().currentTime > 0);
  });

  it('pauses the page’s own player while the viewer covers it', async () => {
    const { player: behind } = await addPlaying(`story="${long}"`);
    const { row, open, closes } = await addSample();
    await open(1, short);
    expect(behind.paused).to.equal(true);
    row.close();
    await closes();
    await until(() => !behind.paused);
  });

  it('has no motion where the device asks for less', async () => {
    await emulateMedia({ reducedMotion: 'reduce' });
    const { row, open } = await addSample();
    const moved = [];
    for (const name of ['animationstart', 'transitionrun'])
      row.shadowRoot.addEventListener(name, () => moved.push(name));
    await open(0, long);
    await press('PageDown');
    await someFrames();
    await emulateMedia({ reducedMotion: 'no-preference' });
    expect(moved).to.deep.equal([]);
  });
});
