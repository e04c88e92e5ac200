import { perBackend } from '../backend/per-backend.ts';
import { withResend } from '../backend/resend.ts';
import type { Input, Result } from '../contract/index.ts';

export interface Polls {
  /** Answers a poll or a quiz. It sends no session, and tries once more after a lost reply. */
  answer(answer: Input<'answerPoll'>): Promise<Result<'answerPoll'>>;
}

export const pollsOf = perBackend(
  (backend): Polls => ({
    answer: (answer) => withResend(() => backend.call('answerPoll', answer)),
  }),
);
