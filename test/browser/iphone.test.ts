import { expect } from 'chai';
import { videoThumbnail } from '../../sdk/media/video-thumbnail.ts';
import { imposeIosMediaRules } from '../support/ios-media-rules.ts';
import { addPlayer, host, loadScript, removeFixtures, stories, until } from './page.ts';

const iphone = imposeIosMediaRules();
const { result: story } = await (
  await fetch(`${host}/api/getStory?storyId=${stories.long}`)
).json();
const [video, picture] = story.slides;

before(loadScript);
afterEach(() => {
  removeFixtures();
  iphone.lowPowerMode = false;
  expect(iphone.penalties.splice(0)).to.deep.equal([]);
});

/** Every kind of cut: part to part, video to video, video to picture, and picture to video. */
function addStory(attributes = 'autoplay', around?: (html: string) => string) {
  const added = addPlayer(attributes, around);
  const lastPart = { ...video, parts: video.parts.slice(1) };
  added.player.bundle = {
    ...story,
    slides: [video, lastPart, { ...picture, duration: 0.2 }, lastPart],
  };
  return added;
}

/** Plays the last moments of each clip, and gives whether each could be heard. */
async function playEveryCut({ player, find, becomes }) {
  const heard = [];
  for (const slide of [0, 0, 1, 3]) {
    const isCued = (shown) => player.slide === slide && shown && !shown.paused && !shown.ended;
    await until(() => isCued(find('video.shown')) && find('video.shown').currentTime > 0);
    const shown = find('video.shown');
    heard.push(!shown.muted);
    Object.assign(shown, { currentTime: shown.duration - 0.4, playbackRate: 1 });
    await until(() => !shown.matches('.shown') || player.paused);
  }
  await becomes('ended');
  return heard;
}

describe("under iOS's media rules", () => {
  it('a story plays through every cut with sound', async () => {
    const added = addStory();
    await added.becomes('playing');
    await added.press('Unmute');
    expect(await playEveryCut(added)).to.deep.equal([true, true, true, true]);
    expect([added.fired('pause'), added.fired('mute')]).to.deep.equal([[], [{ muted: false }]]);
  });

  it('Low Power Mode costs one tap on Play, not one at each cut', async () => {
    iphone.lowPowerMode = true;
    const added = addStory();
    await until(() => added.videos().length > 0 && added.button('Play'));
    await added.press('Play');
    expect(await playEveryCut(added)).to.deep.equal([false, false, false, false]);
    expect(added.fired('pause')).to.deep.equal([]);
  });

  it('the next part is loaded ahead, and a paused story shows where it is moved to', async () => {
    const { player, videos, find } = addStory();
    await until(() => videos()[1]?.readyState === HTMLMediaElement.HAVE_ENOUGH_DATA);
    player.pause();
    player.goTo(2);
    await until(() => find('img.shown'));
    player.goTo(0);
    await until(() => find('video.shown')?.src === video.parts[0].url);
    expect(videos().every(({ paused }) => paused)).to.equal(true);
  });

  it('a call pauses it, and Play goes on with sound', async () => {
    const { player, find, press, becomes } = addStory();
    await becomes('playing');
    await press('Unmute');
    iphone.startCall();
    await becomes('paused');
    iphone.endCall();
    await press('Play');
    await becomes('playing');
    expect([player.muted, find('video.shown').muted]).to.deep.equal([false, false]);
  });

  it('turning on the sound of a paused player does not stop the one beside it', async () => {
    const first = addStory();
    const second = addStory(
      'autoplay',
      (html) => `<div style="position: fixed; top: 0; right: 0">${html}</div>`,
    );
    await Promise.all([first.becomes('playing'), second.becomes('playing')]);
    await first.press('Unmute');
    second.player.pause();
    await second.press('Unmute');
    expect([first.player.muted, first.player.paused]).to.deep.equal([true, false]);
  });

  it('the lens does not blame a clip that Low Power Mode holds back, and starts it on a tap', async () => {
    iphone.lowPowerMode = true;
    const feed = await (await fetch(video.parts[0].url)).blob();
    const { player, text, find, press } = addPlayer(`story="${stories.long}"`);
    Object.assign(player, { feed, mode: 'lens' });
    await until(() => text().includes('Low Power Mode'));
    await press('Try again');
    await until(() => find('[part=viewfinder] video')?.paused === false);
  });

  it('a clip on the device gets its thumbnail', async () => {
    const clip = await (await fetch(video.parts[0].url)).blob();
    const { width, height } = await createImageBitmap(await videoThumbnail(clip));
    expect(width / height).to.be.closeTo(9 / 16, 0.01);
  });
});
