import type { PlayerElement } from '../../player/player-element.ts';

/** As much of a player as a pair needs. */
export type PairedPlayer = Pick<
  PlayerElement,
  'story' | 'muted' | 'captions' | 'inert' | 'play' | 'pause' | 'goTo' | 'getAttribute'
>;

/**
 * Two players take turns: one plays, while the other stands by with the first frame of the story
 * that comes next. They are reused, because iOS allows sound to each video element separately.
 */
export class PlayerPair<Player extends PairedPlayer> {
  #muted = true;

  constructor(
    public current: Player,
    public standby: Player,
  ) {
    for (const player of [current, standby]) {
      // Out of sight, a player fetches its code only when it is asked to play.
      player.play();
      player.pause();
      player.inert = true;
    }
  }

  /** Loads a story up to its first frame. It does not play, and so is not counted as viewed. */
  load(player: Player, storyId: string): void {
    if (player.story === storyId) return;
    player.story = storyId;
    player.pause();
  }

  /** For when a player's story has come. One that stands still would not fetch its first slide. */
  cue(player: Player): void {
    if (player.inert) player.goTo(0);
  }

  /** Plays a story in the player that has it already, or else in the one that stands by. */
  play(storyId: string): void {
    const { captions } = this.current;
    if (this.current.story !== storyId) [this.current, this.standby] = [this.standby, this.current];
    const { current, standby } = this;
    standby.pause();
    standby.muted = true;
    standby.inert = true;

    current.story = storyId;
    current.inert = false;
    current.captions = captions;
    current.muted = this.#muted;
    current.play();
  }

  /** For when a player's sound has changed. The viewer's choice then holds for every story. */
  followSound(): void {
    if (this.current.inert || this.current.muted === this.#muted) return;
    this.#muted = this.current.muted;
    if (!this.#muted) this.unlockStandby();
  }

  /**
   * There will be no tap when the next story starts, so this uses the present one to get iOS's leave
   * for the other player too. That takes the sound from the current one, which gets it back at once.
   */
  unlockStandby(): void {
    this.standby.muted = false;
    this.standby.muted = true;
    this.current.muted = this.#muted;
  }

  unlockIfRefused(): void {
    if (this.current.getAttribute('playback') === 'idle') this.unlockStandby();
  }

  pause(): void {
    this.current.pause();
    this.current.inert = true;
  }

  /** Ends all sound and downloads. */
  empty(): void {
    for (const player of [this.current, this.standby]) this.load(player, '');
  }
}
