import type { PlayerElement } from '../../player/player-element.ts';

/**
 * Pauses the page's own players, which would otherwise run on, and be counted, behind the viewer.
 * Gives the function that lets them go on as they were.
 */
export function pausePlayersBehind(row: Element): () => void {
  const roots = new Set([row.ownerDocument, row.getRootNode() as ParentNode]);
  const running = [...roots]
    .flatMap((root) => [...root.querySelectorAll<PlayerElement>('storylens-player')])
    .filter(({ paused }) => !paused)
    .map((player) => ({ player, muted: player.muted }));
  for (const { player } of running) player.pause();

  return () => {
    for (const { player, muted } of running) {
      player.muted = muted;
      player.play();
    }
  };
}
