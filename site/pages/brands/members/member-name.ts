import type { Member } from 'storylens';
import type { Translate } from '../../../../sdk/model/messages/translate.ts';

export function memberName(t: Translate, { name, address }: Member): string {
  return name ?? address ?? t('site.members.unnamed', 'A member');
}
