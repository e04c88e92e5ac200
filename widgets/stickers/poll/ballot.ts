import { sumOf } from '../../../sdk/model/reports/sum.ts';
import { type Poll, sharesOf } from '../../../sdk/model/stories/poll.ts';
import { backendOf } from '../../element/host-backend.ts';
import type { Translate } from '../../labels/translate.ts';
import { create, showOnly } from '../../ui/dom.ts';
import type { Drawing } from '../slide-view.ts';
import type { Viewing } from '../sticker-view.ts';
import { Answering, type AnsweringState } from './answering.ts';
import { ballotBoxOf, rehearsalBoxOf } from './ballot-box.ts';
import { holdWhileAnswering } from './hold-slide.ts';

/** What tells a poll from a quiz. */
interface BallotLook {
  /** What is beside an option. `chosen` is given once the answer has been counted. */
  mark(option: number, chosen: number | undefined): { look: string; sign?: Node | string };
  /** The line beneath the options, once the answer has been counted. */
  outcome(chosen: number, total: number): string;
}

/** An answer outlasts the drawing of its slide, which comes and goes. */
const answerings = new WeakMap<Poll, Answering>();

function answeringOf(poll: Poll, { story, host, settings }: Viewing): Answering {
  const known = answerings.get(poll);
  if (known) return known;

  const box = story.isPreview ? rehearsalBoxOf(poll) : ballotBoxOf(backendOf(host), story.id, poll);
  const answering = new Answering(box);
  answerings.set(poll, answering);
  // Without consent, only a viewer's own act is told to the server.
  const isCounted = answering.$state.get().answer?.counts;
  if (!isCounted || settings().tracking === 'on') void answering.send();
  return answering;
}

function statusOf({ answer, problem }: AnsweringState, look: BallotLook, t: Translate): string {
  if (problem) return t(problem.reason);
  if (!answer) return t('player.poll.choose', 'Choose one');
  if (!answer.counts) return t('player.poll.sending', 'Sending…');
  const total = sumOf(answer.counts);
  return look.outcome(answer.option, total);
}

/** A question and its options, which turn into their shares once it is answered. */
export function drawBallot(poll: Poll, drawing: Drawing, look: BallotLook): HTMLElement {
  const { t, viewing, signal } = drawing;
  const answering = viewing && answeringOf(poll, viewing);
  const percent = new Intl.NumberFormat(t.locale ?? 'en-US', { style: 'percent' });

  const rows = poll.options.map((text, option) => {
    const mark = create('span', { 'aria-hidden': 'true' });
    const share = create('b');
    const words = create('bdi', {}, text);
    const button = create('button', { type: 'button', class: 'option' }, mark, words, share);
    button.onclick = () => answering?.choose(option);
    return { button, mark, share };
  });
  const status = create('p', { role: 'status', dir: 'auto' });
  const retry = create('button', { type: 'button', class: 'retry' }, t('ui.tryAgain', 'Try again'));
  const footer = create('div');
  const card = create(
    'div',
    { class: 'card ballot', role: 'group', 'aria-label': poll.question, dir: 'auto' },
    create('p', { class: 'question' }, poll.question),
    create('div', { class: 'options' }, ...rows.map(({ button }) => button), status, footer),
  );
  retry.onclick = () => {
    rows.find(({ button }) => button.ariaPressed === 'true')?.button.focus({ preventScroll: true });
    void answering?.send();
  };

  function update(state: AnsweringState): void {
    const { answer, problem } = state;
    const shares = answer?.counts && sharesOf(answer.counts);
    rows.forEach(({ button, mark, share }, option) => {
      const { look: name, sign = '' } = look.mark(option, shares && answer?.option);
      mark.className = `mark ${name}`;
      mark.replaceChildren(sign);
      // Not `disabled`, which would drop the focus.
      button.ariaDisabled = answer ? 'true' : null;
      button.ariaPressed = answer ? `${option === answer.option}` : null;
      button.style.setProperty('--_share', `${shares?.[option] ?? 0}%`);
      share.textContent = shares ? percent.format((shares[option] ?? 0) / 100) : '';
    });
    const words = statusOf(state, look, t);
    if (status.textContent !== words) status.textContent = words;
    showOnly(footer, problem?.canRetry ? retry : undefined);
  }

  update({});
  if (answering) {
    signal.addEventListener('abort', answering.$state.subscribe(update));
    holdWhileAnswering(card, answering, (isHeld) => viewing.hold(poll.id, isHeld), signal);
  }
  return card;
}
