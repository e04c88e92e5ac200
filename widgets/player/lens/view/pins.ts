import { type Homography, project } from '../../../../sdk/vision/homography.ts';
import { create } from '../../../ui/dom.ts';
import { type Action, createAction } from '../../extras/actions.ts';
import { chooseLabelled } from './pin-layout.ts';

export interface Pins {
  element: HTMLElement;
  place(toScreen: Homography): void;
}

/** Calls to action, at their places on the poster. They stay upright and keep their size, to be read and hit. */
export function createPins(actions: Action[]): Pins {
  const pins = actions.map((action) => ({
    control: Object.assign(createAction(action, 'lead'), { title: action.label }),
    place: action.place,
    width: 0,
    isLabelled: true,
  }));

  function place(toScreen: Homography): void {
    const spots = pins.map((pin) => {
      pin.width ||= pin.control.offsetWidth;
      return { ...pin, centre: project(toScreen, pin.place.x, pin.place.y) };
    });
    const labelled = chooseLabelled(spots);

    pins.forEach((pin, index) => {
      const [x, y] = spots[index]?.centre ?? [];
      pin.isLabelled = Boolean(labelled[index]);
      pin.control.classList.toggle('bare', !pin.isLabelled);
      pin.control.style.translate = `calc(${x}px - 50%) calc(${y}px - 50%)`;
    });
  }

  const controls = pins.map(({ control }) => control);
  return { element: create('div', { class: 'pins', part: 'pins' }, ...controls), place };
}
