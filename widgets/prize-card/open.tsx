import type { ReactNode } from 'react';
import { plainMessage } from '../../sdk/model/error.ts';
import { PROFILE_LIMITS } from '../../sdk/model/limits.ts';
import { consentLabel } from '../../sdk/model/promotion.ts';
import { formatZonedTime } from '../../sdk/model/zoned-format.ts';
import { Button } from '../ui/button.tsx';
import { CheckField } from '../ui/check-field.tsx';
import { Form } from '../ui/form.tsx';
import { Notice } from '../ui/notice.tsx';
import { TextField } from '../ui/text-field.tsx';
import { PrizeList } from './prize-list.tsx';
import { GiftLinks } from './reveal-screens.tsx';
import type { ScreenProps } from './screen-props.ts';

export function Open({ state, game }: ScreenProps): ReactNode {
  const { offer, standing, form, problem } = state;
  const consent = consentLabel(offer);
  const field = problem?.details.field ?? '';
  const problemAt = (name: string): string | undefined =>
    problem && field === name ? plainMessage(problem) : undefined;
  const willHaveContact = !offer.allowGuests || standing?.contact === 'confirmed';

  return (
    <>
      <PrizeList offer={offer} />
      <Form onSubmit={() => game.submit()}>
        <TextField
          label="Your name"
          autoComplete="name"
          dir="auto"
          maxLength={PROFILE_LIMITS.nameLength}
          value={form.name}
          problem={problemAt('name')}
          onChange={(name) => game.fill({ name })}
        />
        {consent && (
          <CheckField
            label={consent}
            checked={form.accepted}
            problem={problemAt('accepted')}
            onChange={(accepted) => game.fill({ accepted })}
          />
        )}
        {offer.asksMarketing && willHaveContact && (
          <CheckField
            label={`Send me news and offers from ${offer.brand || 'the promoter'}.`}
            checked={form.marketing}
            onChange={(marketing) => game.fill({ marketing })}
          />
        )}
        {problem && !['name', 'accepted'].includes(field) && (
          <Notice tone="problem">{problem.message}</Notice>
        )}
        <Button type="submit" look="primary">
          Enter to win
        </Button>
      </Form>
      {offer.end > 0 && (
        <p className="hint centred">Ends {formatZonedTime(offer.end, offer.timeZone)}</p>
      )}
      <GiftLinks gifts={standing?.gifts ?? []} />
    </>
  );
}
