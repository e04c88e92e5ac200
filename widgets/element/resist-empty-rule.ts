/**
 * Themes hide what is `:empty`, and a shadow root does not count as content. So an element that is
 * hidden for that reason gets a child, which is in no slot. No other does: a framework that hydrates
 * the element would stumble over it.
 */
export function resistEmptyRule(element: Element): void {
  const before = element.matches(':empty') ? waysHidden(element) : [];
  if (!before.includes(true)) return;

  const filler = document.createElement('span');
  filler.slot = 'none';
  element.append(filler);
  const hasHelped = waysHidden(element).some((isHidden, way) => before[way] && !isHidden);
  if (!hasHelped) element.removeChild(filler);
}

/** Each apart, because a page may also be hiding it for a reason of its own, such as to fade it in. */
function waysHidden(element: Element): boolean[] {
  const { display, visibility, opacity, height } = getComputedStyle(element);
  return [display === 'none', visibility !== 'visible', opacity === '0', height === '0px'];
}
