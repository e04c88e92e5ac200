import type { StoryBundle } from '../../sdk/model/bundle.ts';
import type { NetworkId } from '../../sdk/model/social.ts';
import type { TouchpointKind } from '../../sdk/model/touchpoint.ts';
import type { WidgetError, WidgetEvents } from '../element/widget.ts';
import { type PropertyKinds, WidgetElement } from '../element/widget-element.ts';
import type { MountedPlayer, mountPlayer } from './mount-player.ts';
import hostStyles from './player-host.css?inline';

export interface PlayerEvents extends WidgetEvents {
  play: null;
  pause: null;
  slide: { index: number; count: number };
  complete: null;
  mute: { muted: boolean };
  share: { url: string };
  touchpoint: { id: string; kind: TouchpointKind | 'gift'; label: string };
  social: { network: NetworkId; url: string };
  found: { storyId: string };
  lost: { storyId: string };
  fault: WidgetError;
  leave: { storyId: string };
}

/**
 * Plays a story.
 *
 * @tag storylens-player
 * @attr {string} story - The story's id.
 * @attr {string} code - The story code that led here, for the owner's reports.
 * @attr {boolean} autoplay - Start, muted, once in view. Ignored under reduced motion.
 * @attr {boolean} loop - Start again at the end, in place of the end screen.
 * @attr {'lens'} mode - Show the camera's view, with the story playing on its poster.
 * @attr {string} world - A creator's id. The lens then looks for any of their posters, and sets `story`.
 * @attr {'off' | 'starting' | 'preparing' | 'searching' | 'found' | 'failed'} lens - Set by the element in lens mode.
 * @attr {'idle' | 'transcoding' | 'buffering' | 'playing' | 'paused' | 'ended'} playback - Set by the element.
 * @attr {boolean} covered - Set by the element while its panel of actions or its prize card is up.
 * @slot - Shown until the story has loaded. The snippet puts a linked cover here.
 * @fires storylens-play - It started or resumed.
 * @fires storylens-pause - It was paused, held or scrolled away.
 * @fires storylens-slide - Another slide is showing.
 * @fires storylens-complete - It reached its end, also on each pass of a loop.
 * @fires storylens-mute - Its sound went off or on.
 * @fires storylens-share - Share was pressed. Cancel it to share in your own way.
 * @fires storylens-touchpoint - A touchpoint or the gift was pressed. Cancel it to act in your own way.
 * @fires storylens-social - A social link was pressed. It can be cancelled too.
 * @fires storylens-found - The lens has the poster in view.
 * @fires storylens-lost - It no longer has.
 * @fires storylens-fault - The lens cannot run, as when the camera is refused. The story can still be watched.
 * @fires storylens-leave - "Watch as a story" was pressed. Cancel it to leave in your own way.
 * @csspart frame, poster, bar, title, controls, button, captions, end-screen, message, actions, panel, viewfinder, hint, pins
 * @cssprop --storylens-primary, --storylens-on-primary, --storylens-font, --storylens-radius, --storylens-stage
 */
export class PlayerElement extends WidgetElement<MountedPlayer, PlayerEvents> {
  static override properties: PropertyKinds = {
    ...WidgetElement.properties,
    story: 'text',
    code: 'text',
    autoplay: 'flag',
    loop: 'flag',
    bundle: 'object',
    mode: 'text',
    world: 'text',
    feed: 'object',
  };

  declare story: string;
  declare code: string;
  declare autoplay: boolean;
  declare loop: boolean;
  /** A story to play as given, in place of fetching `story`. */
  declare bundle: StoryBundle | undefined;
  declare mode: 'lens' | '';
  declare world: string;
  /** What the lens looks through in place of the camera: a video, or a made-up view of the poster. */
  declare feed: Blob | 'simulated' | undefined;

  constructor() {
    super(hostStyles);
  }

  /** Stories always start muted. */
  get muted(): boolean {
    return this.widget?.playback.$state.get().muted ?? true;
  }

  set muted(muted: boolean) {
    this.command(({ playback }) => playback.setMuted(Boolean(muted)));
  }

  get paused(): boolean {
    return !/playing|buffering/.test(this.getAttribute('playback') ?? '');
  }

  /** The slide that is showing, counted from 0. */
  get slide(): number {
    return this.widget?.playback.$state.get().slide ?? 0;
  }

  /** Seconds into the slide. */
  get currentTime(): number {
    return this.widget?.playback.time() ?? 0;
  }

  /** Starts or resumes. After the end it starts again, and after an error it tries again. */
  play(): void {
    this.command((player) => player.play());
  }

  pause(): void {
    this.command(({ playback }) => playback.pause());
  }

  next(): void {
    this.command(({ playback }) => playback.next());
  }

  previous(): void {
    this.command(({ playback }) => playback.previous());
  }

  /** Goes to the start of a slide, counted from 0. */
  goTo(slide: number): void {
    this.command(({ playback }) => playback.goTo(slide));
  }

  protected async load(): Promise<typeof mountPlayer> {
    return (await import('./mount-player.ts')).mountPlayer;
  }
}
