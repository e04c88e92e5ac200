import { create } from '../../ui/dom.ts';
import type { Step } from './reel.ts';
import type { Swipe } from './swipe.ts';

/** How far the story follows a finger where there is no other to come. */
const RESISTANCE = 0.2;

/**
 * Moves the viewer's faces. Each has a place, counted from the story that plays, and the stylesheet
 * turns that into the side of a cube on a phone, or a card in a line on a wide screen.
 */
export class Carousel {
  readonly element = create('div', { class: 'carousel' });
  /** Changes with every movement, so that an earlier one's end is not taken for this one's. */
  #movement = 0;

  constructor(private readonly dialog: HTMLDialogElement) {}

  /** Puts a player at a place without moving it there. */
  put(player: HTMLElement, place: Step | 0): void {
    if (player.style.getPropertyValue('--_place') !== `${place}`) {
      this.rest(player, place);
      // Styles take effect only when they are read.
      if (this.dialog.open) getComputedStyle(player).transform;
    }
    player.classList.remove('resting');
  }

  /** Hides a player, by default where the next story comes in. */
  rest(player: HTMLElement, place: Step | 0 = 1): void {
    player.classList.add('resting');
    player.style.setProperty('--_place', `${place}`);
  }

  drag({ axis, share }: Swipe, hasNeighbour: boolean): void {
    this.#movement++;
    this.dialog.classList.add('dragged');
    if (axis === 'across') this.#offset(hasNeighbour ? share : share * RESISTANCE, 0);
    if (axis === 'down') this.#offset(0, share);
  }

  /** Lets go of a drag. Gives whether the faces came to rest before anything else moved them. */
  async settle(...places: [player: HTMLElement, place: number][]): Promise<boolean> {
    this.dialog.classList.remove('dragged');
    this.#offset(0, 0);
    for (const [player, place] of places) player.style.setProperty('--_place', `${place}`);
    return this.#untilStill();
  }

  /** The viewer grows out of this element, and shrinks into it again. */
  anchorAt(bubble: Element): void {
    const { x, y, width, height } = bubble.getBoundingClientRect();
    this.dialog.style.transformOrigin = `${x + width / 2}px ${y + height / 2}px`;
  }

  enter(): void {
    this.#movement++;
    this.dialog.className = 'viewer';
    this.#offset(0, 0);
  }

  leave(): Promise<boolean> {
    this.dialog.className = 'viewer leaving';
    return this.#untilStill();
  }

  #offset(across: number, down: number): void {
    this.dialog.style.setProperty('--_across', `${across}`);
    this.dialog.style.setProperty('--_down', `${down}`);
  }

  /** Under reduced motion there is nothing to wait for. */
  async #untilStill(): Promise<boolean> {
    const movement = ++this.#movement;
    const moving = [this.dialog, ...this.element.children].flatMap((node) => node.getAnimations());
    await Promise.allSettled(moving.map(({ finished }) => finished));
    return movement === this.#movement;
  }
}
