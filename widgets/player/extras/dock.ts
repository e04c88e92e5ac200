import { ChevronUp } from 'lucide';
import type { StoryBundle } from '../../../sdk/model/bundle.ts';
import { create, createIcon } from '../../ui/dom.ts';
import { createButton } from '../view/button.ts';
import { LABELS } from '../view/labels.ts';
import { type Action, actionsOf } from './actions.ts';
import { createPanel } from './panel.ts';
import type { Surroundings } from './surroundings.ts';

/** The first action is always in view. The rest are one tap away, and cover nothing until then. */
export function createDock(
  surroundings: Surroundings,
  bundle: StoryBundle,
): HTMLElement | undefined {
  const { element } = surroundings;
  const panel = createPanel(surroundings);

  function showPrize(promotion: string): void {
    const { host, client, code } = element;
    const card = Object.assign(create('storylens-prize-card'), {
      host,
      client,
      code,
      promotion,
      story: bundle.id,
    });
    panel.show(bundle.name, card);
  }

  const actions = actionsOf(surroundings, bundle, showPrize);
  const [first] = actions;
  if (!first) return undefined;

  const showAll = (): void =>
    panel.show(bundle.name, ...actions.map((action) => createAction(action, 'item')));
  const dock = create(
    'div',
    { class: 'dock', part: 'actions' },
    createAction(first, 'lead'),
    actions.length > 1 && createButton(ChevronUp, LABELS.more, showAll),
  );
  return create('div', {}, dock, panel.element);
}

function createAction(
  { icon, label, href, announce, run }: Action,
  look: 'lead' | 'item',
): HTMLElement {
  const attributes = { class: look, part: 'button' };
  const content = [createIcon(icon), create('span', { dir: 'auto' }, label)];
  // Another window for the web, so that the story is still there. A dialler or mail app needs none.
  const target = href?.startsWith('http') ? '_blank' : undefined;
  const control = href
    ? create('a', { ...attributes, href, target, rel: 'noopener nofollow ugc' }, ...content)
    : create('button', { ...attributes, type: 'button' }, ...content);

  control.onclick = (event) => {
    if (!announce()) event.preventDefault();
    else if (!href) run?.();
  };
  return control;
}
