import type { ReactNode } from 'react';
import type { ContentReport } from '../../../sdk/model/reports/content-report.ts';
import { sumOf } from '../../../sdk/model/reports/sum.ts';
import { sharesOf } from '../../../sdk/model/stories/poll.ts';
import { useTranslate } from '../../../widgets/ui/use-translate.ts';
import { BarRow } from './bar-row.tsx';
import { Panel } from './panel.tsx';
import { tableOf } from './table.ts';

type Poll = ContentReport['polls'][number];

interface Option {
  poll: Poll;
  index: number;
  text: string;
  count: number;
  percent: number;
}

function optionsOf(poll: Poll): Option[] {
  const shares = sharesOf(poll.counts);
  return poll.options.map((text, index) => ({
    poll,
    index,
    text,
    count: poll.counts[index] ?? 0,
    percent: shares[index] ?? 0,
  }));
}

export function PollsPanel({ polls }: Pick<ContentReport, 'polls'>): ReactNode {
  const t = useTranslate();
  return (
    <Panel
      heading={t('site.reports.polls', 'Polls and quizzes')}
      note={
        polls.length > 0
          ? t(
              'site.reports.pollsNote',
              'All answers so far. The period and code that you choose above do not apply here.',
            )
          : undefined
      }
      empty={t(
        'site.reports.noPolls',
        'Put a poll or a quiz on a slide, and its answers show here.',
      )}
      table={tableOf(polls.flatMap(optionsOf), [
        [t('site.reports.question', 'Question'), ({ poll }) => poll.question],
        [t('site.reports.story', 'Story'), ({ poll }) => poll.storyName],
        [t('site.reports.option', 'Option'), ({ text }) => text],
        [t('site.reports.answers', 'Answers'), ({ count }) => count],
        [t('site.reports.answerShare', 'Share %'), ({ percent }) => percent],
      ])}
    >
      <div className="poll-results">
        {polls.map((poll) => (
          <PollResult key={`${poll.storyId} ${poll.stickerId}`} poll={poll} />
        ))}
      </div>
    </Panel>
  );
}

function PollResult({ poll }: { poll: Poll }): ReactNode {
  const t = useTranslate();
  const most = Math.max(...poll.counts);
  return (
    <div>
      <h3>
        <bdi>{poll.question}</bdi>
      </h3>
      <p className="hint">
        {t(
          'site.reports.pollDetail',
          {
            plural: 'count',
            0: 'No answers yet · {story}',
            one: '{count, number} answer · {story}',
            other: '{count, number} answers · {story}',
          },
          { count: sumOf(poll.counts), story: poll.storyName },
        )}
      </p>
      <ul className="bars">
        {optionsOf(poll).map(({ index, text, count, percent }) => (
          <BarRow
            key={index}
            name={
              <>
                <bdi>{text}</bdi>
                {index === poll.answer && (
                  <span className="right-answer">
                    {t('site.reports.rightAnswer', 'Right answer')}
                  </span>
                )}
              </>
            }
            figure={t('site.reports.percent', '{percent}%', { percent })}
            share={percent / 100}
            isFaint={count < most}
          />
        ))}
      </ul>
    </div>
  );
}
