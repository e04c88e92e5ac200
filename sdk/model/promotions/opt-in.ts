import type { Translate } from '../messages/translate.ts';

/** The words beside the box with which an entrant agrees to hear from the owner. */
export function optInWording(t: Translate, brand: string): string {
  return t('prize.form.marketing', 'Send me news and offers from {brand}.', {
    brand: brand || t('prize.form.promoter', 'the promoter'),
  });
}
