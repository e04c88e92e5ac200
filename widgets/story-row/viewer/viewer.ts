import { X } from 'lucide';
import type { RowItem } from '../../../sdk/model/playlists/playlist.ts';
import { lentSettings } from '../../element/lent-settings.ts';
import type { PlayerElement } from '../../player/player-element.ts';
import { controlDialog } from '../../ui/dialog-control.ts';
import { create, createIcon } from '../../ui/dom.ts';
import { keepAllInside } from '../../ui/keep-overlay-events.ts';
import { savesData } from '../prefetch.ts';
import { rememberSeen } from '../remember-seen.ts';
import type { RowContext } from '../row-context.ts';
import { BackEntry } from './back-entry.ts';
import { Carousel } from './carousel.ts';
import { followSwipes } from './follow-swipes.ts';
import { keepOnTop } from './keep-on-top.ts';
import { createNeighbours } from './neighbours.ts';
import { PlayerPair } from './player-pair.ts';
import { pausePlayersBehind } from './players-behind.ts';
import { Reel, type Step } from './reel.ts';
import type { Swipe, SwipeOutcome } from './swipe.ts';
import styles from './viewer.css?inline';
import { createViewerPlayer, focusPlayer, isCovered } from './viewer-player.ts';

const STORY_KEYS: Record<string, Step> = { PageDown: 1, PageUp: -1 };
const SCROLLING_KEYS = /^(Page(Up|Down)|Arrow(Up|Down)|End)$/;

/** A row's stories, one after another, on the whole screen. */
export class Viewer {
  readonly #dialog = create('dialog', { class: 'viewer', part: 'viewer', tabindex: -1 });
  readonly #control = controlDialog(this.#dialog, () => this.close());
  readonly #closeButton = create('button', { type: 'button', class: 'close', part: 'button' });
  readonly #carousel = new Carousel(this.#dialog);
  readonly #neighbours = createNeighbours((item) => this.#moveTo(item));
  readonly #players = new PlayerPair(createViewerPlayer(), createViewerPlayer());
  readonly #backEntry: BackEntry;
  /** Present while it is open. */
  #reel?: Reel;
  #resumePage?: () => void;
  #drag?: { wasPlaying: boolean; step?: Step };

  constructor(private readonly row: RowContext) {
    const { host, view } = row;
    const players = [this.#players.current, this.#players.standby];
    this.#backEntry = new BackEntry(window, host.signal, () => this.close());
    if (host.signal.aborted) return;

    for (const player of players) this.#listenTo(player);
    this.#listenForInput();
    this.#closeButton.append(createIcon(X));
    this.#carousel.element.append(this.#neighbours.element, ...players);
    this.#dialog.append(this.#carousel.element, this.#closeButton);
    host.signal.addEventListener('abort', () => {
      this.#backEntry.takeOff();
      this.#letPageGoOn();
    });
    keepOnTop(this.#dialog, host.signal);
    host.addStyles(styles);
    row.viewer = this;
    this.update();
    view.frame.append(this.#dialog);
  }

  update(): void {
    const { settings, element } = this.row;
    const lent = { ...lentSettings(settings), client: element.client, host: element.host };
    for (const player of [this.#players.current, this.#players.standby])
      Object.assign(player, lent);
    this.#dialog.ariaLabel = settings.t('player.row.name', 'Stories');
    this.#closeButton.ariaLabel = settings.t('ui.close', 'Close');
    if (this.#reel) this.#neighbours.draw(settings.t, this.#reel);
  }

  /** Readies the row's first two stories, so that neither has to be waited for. */
  prefetch(): void {
    const { items = [], settings } = this.row;
    const [first, second] = items;
    if (this.#dialog.open || !first) return;
    this.#neighbours.draw(settings.t, new Reel(items, first));
    this.#players.load(this.#players.current, first.id);
    this.#players.load(this.#players.standby, second?.id ?? '');
  }

  open(item: RowItem): void {
    const { items = [], view } = this.row;
    if (!this.#dialog.isConnected || !items.includes(item)) return;
    if (this.#reel) {
      this.#moveTo(item);
      return;
    }

    this.#reel = new Reel(items, item);
    this.#resumePage ??= pausePlayersBehind(this.row.element);
    const bubble = view.list.children[items.indexOf(item)] as HTMLElement;
    this.#carousel.anchorAt(bubble);
    // Safari does not focus a button that is pressed, and the focus is to come back to it.
    bubble.focus({ preventScroll: true });

    this.#play(item, 'row');
    this.#players.unlockStandby();
    this.#carousel.put(this.#players.current, 0);
    this.#carousel.enter();
    this.#readyNext();
    // Last, because it styles and lays out the page, which any later change would repeat.
    this.#control.show('modal', () => this.#focusStory());
    // A frame keeps its guest in its history, and a desktop has Escape.
    if (top === window && matchMedia('(pointer: coarse)').matches) this.#backEntry.add();
  }

  async close(): Promise<void> {
    const { row } = this;
    const reel = this.#reel;
    if (!reel) return;
    this.#reel = undefined;
    this.#drag = undefined;
    this.#players.pause();
    this.#backEntry.takeOff();
    if (!(await this.#carousel.leave())) return;

    this.#players.empty();
    this.#neighbours.clear();
    this.#control.hide();
    this.#letPageGoOn();
    if (row.items?.some((item) => reel.isGone(item))) {
      row.items = row.items.filter((item) => !reel.isGone(item));
      row.draw();
      row.view.list.querySelector('button')?.focus({ preventScroll: true });
    }
    row.host.emit('dismiss', null);
  }

  markSeen(item: RowItem): void {
    const { element, settings } = this.row;
    if (!element.items) rememberSeen(item, settings.tracking === 'on');
  }

  #letPageGoOn(): void {
    this.#resumePage?.();
    this.#resumePage = undefined;
  }

  #play(item: RowItem, via: 'row' | 'row-next'): void {
    this.#players.play(item.id);
    this.#players.current.setAttribute('via', via);
    this.#players.current.style.backgroundColor = item.colour;
    if (this.#reel) this.#neighbours.draw(this.row.settings.t, this.#reel);
    // Its ring is out of sight, so the first frame need not wait for the storage and the row.
    if (this.#players.current.state === 'ready') setTimeout(() => this.markSeen(item));
  }

  /** The dialog holds the keyboard until its story has come. */
  #focusStory(): void {
    const { current } = this.#players;
    if (current.state === 'ready') focusPlayer(current);
    else this.#dialog.focus();
  }

  /** The current story has come after its turn began. */
  #arrive(): void {
    const item = this.#reel?.current;
    if (!item) return;
    this.markSeen(item);
    if (this.row.host.root.activeElement === this.#dialog) this.#focusStory();
  }

  #moveTo(item: RowItem): void {
    if (!this.#reel || item === this.#reel.current) return;
    const step = this.#reel.moveTo(item);
    const { current: leaving, standby: coming } = this.#players;
    if (this.#drag?.step !== step) this.#carousel.put(coming, step);
    this.#drag = undefined;
    this.#play(item, 'row-next');
    void this.#settle([leaving, -step], [coming, 0]);
    if (this.row.host.root.activeElement !== this.#closeButton) this.#focusStory();
  }

  /** After the last story it closes. Before the first there is nothing. */
  #step(step: Step): void {
    const [item] = this.#reel?.toward(step) ?? [];
    if (item) this.#moveTo(item);
    else if (step > 0) void this.close();
  }

  async #settle(...places: [PlayerElement, number][]): Promise<void> {
    if (await this.#carousel.settle(...places)) this.#readyNext();
  }

  #readyNext(): void {
    const { standby } = this.#players;
    const [next] = savesData() ? [] : (this.#reel?.toward(1) ?? []);
    this.#carousel.rest(standby);
    this.#players.load(standby, next?.id ?? '');
  }

  #skip(player: PlayerElement): void {
    const reel = this.#reel;
    if (!reel) return;
    reel.drop(player.story);
    if (player === this.#players.current) {
      if (reel.substitute) this.#moveTo(reel.substitute);
      else void this.close();
    } else if (!this.#drag) {
      this.#neighbours.draw(this.row.settings.t, reel);
      this.#readyNext();
    }
  }

  #listenTo(player: PlayerElement): void {
    /** A moment later, as a player is in the middle of its own work when it tells of it. */
    const on = (name: string, react: (event: CustomEvent) => unknown): void =>
      player.addEventListener(`storylens-${name}`, (event) => {
        const { story } = player;
        queueMicrotask(() => player.story === story && react(event as CustomEvent));
      });

    on('ready', () => (player.inert ? this.#players.cue(player) : this.#arrive()));
    on('error', ({ detail }) => {
      if (detail.code !== 'not-found') return;
      // Before the viewer opens, it is left for then to find out again.
      if (this.#reel) this.#skip(player);
      else this.#players.load(player, '');
    });
    on('mute', () => this.#players.followSound());
    on('complete', () => player.inert || this.#step(1));
    on('rewind', () => player.inert || this.#step(-1));
  }

  #listenForInput(): void {
    const dialog = this.#dialog;
    const isTaken = (event: Event): boolean => isCovered(this.#players.current, event);
    keepAllInside(dialog, this.row.host.signal);
    this.#closeButton.onclick = () => this.close();
    // In Low Power Mode a story may wait for a tap on Play, which then serves the later ones too.
    dialog.addEventListener('click', () => this.#players.unlockIfRefused(), { capture: true });
    followSwipes(this.#carousel.element, {
      isTaken,
      onStart: () => this.#startDrag(),
      onMove: (swipe) => this.#followDrag(swipe),
      onEnd: (outcome) => this.#endDrag(outcome),
    });

    // A modal dialog does not keep the page behind it from scrolling.
    dialog.addEventListener('wheel', (event) => event.ctrlKey || event.preventDefault(), {
      passive: false,
    });
    dialog.addEventListener('keydown', (event) => {
      if (isTaken(event) || !SCROLLING_KEYS.test(event.key)) return;
      event.preventDefault();
      const step = STORY_KEYS[event.key];
      if (step) this.#step(step);
    });
  }

  #startDrag(): void {
    const { current } = this.#players;
    if (!this.#reel) return;
    this.#drag = { wasPlaying: !current.paused };
    if (this.#drag.wasPlaying) current.pause();
  }

  #followDrag(swipe: Swipe): void {
    if (!this.#drag) return;
    const { standby } = this.#players;
    const step = swipe.share < 0 ? -1 : 1;
    const [item] = swipe.axis === 'across' ? (this.#reel?.toward(step) ?? []) : [];
    if (!item) {
      this.#drag.step = undefined;
      this.#carousel.rest(standby);
    } else if (this.#drag.step !== step) {
      this.#drag.step = step;
      this.#players.load(standby, item.id);
      this.#carousel.put(standby, step);
    }
    this.#carousel.drag(swipe, item !== undefined);
  }

  #endDrag(outcome: SwipeOutcome): void {
    if (!this.#drag) return;
    if (outcome === 'close') void this.close();
    else if (outcome !== 'stay') this.#step(outcome);

    // Either of those has ended the drag, if it led anywhere.
    if (!this.#drag) return;
    if (this.#drag.wasPlaying) this.#players.current.play();
    this.#drag = undefined;
    void this.#settle();
  }
}
