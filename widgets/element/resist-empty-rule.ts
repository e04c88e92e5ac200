/**
 * Themes hide what is `:empty`, and a shadow root does not count as content. So an element that is
 * hidden for that reason gets a child, which is in no slot. No other does: a framework that hydrates
 * the element would stumble over it.
 */
export function resistEmptyRule(element: Element): void {
  const isHidden = (): boolean => getComputedStyle(element).display === 'none';
  if (!element.matches(':empty') || !isHidden()) return;

  const filler = document.createElement('span');
  filler.slot = 'none';
  element.append(filler);
  if (isHidden()) element.removeChild(filler);
}
