import { Check, X } from 'lucide';
import { createIcon } from '../../ui/dom.ts';
import { drawBallot } from '../poll/ballot.ts';
import type { SlideView } from '../slide-view.ts';
import styles from './quiz.css?inline';

export const quizSlideView: SlideView<'quiz'> = {
  styles,
  draw(quiz, drawing) {
    const { t } = drawing;
    const { answer: right, options } = quiz;
    return drawBallot(quiz, drawing, {
      mark(option, chosen) {
        if (chosen !== undefined && option === right)
          return { look: 'right', sign: createIcon(Check) };
        if (option === chosen) return { look: 'wrong', sign: createIcon(X) };
        const number = (option + 1).toLocaleString(t.locale ?? 'en-US');
        return { look: chosen === undefined ? 'open' : 'other', sign: number };
      },
      outcome: (chosen) =>
        chosen === right
          ? t('player.quiz.right', 'That’s right!')
          : t('player.quiz.wrong', 'Right answer: {answer}', { answer: options[right] ?? '' }),
    });
  },
};
