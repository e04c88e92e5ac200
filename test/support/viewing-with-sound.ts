// For a test that watches a story at its real speed, in any browser. The functions run in the page.

/** Goes before the snippet. The story then waits for the test, however slow that is. */
export const PAUSE_AT_START = `<script>
  addEventListener('storylens-play', ({ target }) => target.pause(), { once: true });
</script>`;

/** Moves the waiting story on by a second, to where a caption should show. */
export function skipOneSecond(video: HTMLVideoElement) {
  video.currentTime = 1;
}

/** From now on, notes in `player.notes` how many parts were seen moving with sound, and each pause or muting. */
export function takeNotes(player: HTMLElement) {
  const notes = { partsHeard: 0, interruptions: [] };
  const heard = new Set();
  function listen({ target: video }) {
    const isHeard = video.matches('.shown') && !video.muted && video.currentTime > 0.1;
    if (isHeard) notes.partsHeard = heard.add(video.src).size;
  }
  player.shadowRoot.addEventListener('timeupdate', listen, { capture: true });
  for (const name of ['storylens-pause', 'storylens-mute', 'storylens-error']) {
    player.addEventListener(name, () => notes.interruptions.push(name));
  }
  Object.assign(player, { notes });
}
