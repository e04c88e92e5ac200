import { atom } from 'nanostores';
import type { StoryBundle } from '../../sdk/model/bundle.ts';
import { StorylensError, toStorylensError } from '../../sdk/model/error.ts';
import { Playback, type Stage } from './playback.ts';

const TRANSCODING_POLL_MS = 2000;
const TOAST_MS = 2500;

export interface PlayerState {
  bundle?: StoryBundle;
  error?: StorylensError;
  captions: boolean;
  toast?: string;
}

type Source = () => Promise<StoryBundle>;

/** A story's life in a player: fetching it, waiting while it transcodes, failing, trying again. */
export class Player {
  readonly $state = atom<PlayerState>({ captions: true });
  readonly playback: Playback;
  #source?: Source;
  /** Changes with every load, so that a late answer to an earlier one is dropped. */
  #attempt = 0;
  #poll?: ReturnType<typeof setTimeout>;
  #toastTimer?: ReturnType<typeof setTimeout>;

  constructor(stage: Stage) {
    this.playback = new Playback(stage);
  }

  open(source: Source): void {
    this.close();
    this.#source = source;
    this.#change({ bundle: undefined, error: undefined });
    void this.#load(source, this.#attempt);
  }

  /** Goes on from the slide where it failed. */
  retry(): void {
    const { slide } = this.playback.$state.get();
    if (this.#source) this.open(this.#source);
    this.playback.goTo(slide);
    this.playback.play();
  }

  close(): void {
    this.#attempt++;
    clearTimeout(this.#poll);
    this.playback.reset();
  }

  mediaFailed(): void {
    this.playback.pause();
    this.#change({
      error: new StorylensError('unavailable', 'A video or picture could not be loaded.'),
    });
  }

  toggleCaptions(): void {
    this.#change({ captions: !this.$state.get().captions });
  }

  toast(text: string, milliseconds = TOAST_MS): void {
    clearTimeout(this.#toastTimer);
    this.#change({ toast: text });
    this.#toastTimer = setTimeout(() => this.#change({ toast: undefined }), milliseconds);
  }

  async #load(source: Source, attempt: number): Promise<void> {
    const outcome = await source().catch(toStorylensError);
    if (attempt !== this.#attempt) return;

    if (!(outcome instanceof Error)) {
      if (outcome.slides.length > 0) this.playback.load(outcome.slides);
      this.#change({ bundle: outcome });
    } else if (outcome.code !== 'unavailable' || !this.$state.get().bundle) {
      this.#change({ error: outcome });
    }

    const { bundle, error } = this.$state.get();
    if (bundle?.state === 'transcoding' && !error && attempt === this.#attempt) {
      this.#poll = setTimeout(() => this.#load(source, attempt), TRANSCODING_POLL_MS);
    }
  }

  #change(change: Partial<PlayerState>): void {
    this.$state.set({ ...this.$state.get(), ...change });
  }
}
