import { type Message, msg } from '../../sdk/model/messages/message.ts';

/** For a list that is empty, and that its reader cannot fill. */
export const NOT_AN_AUTHOR: Message = msg(
  'site.authors.notOne',
  'Only invited people create here. If you work for a brand, sign in and choose it.',
);
