import { msg } from '../messages/message.ts';

export const NEEDS_PERSON = msg(
  'error.apiKey.needsPerson',
  'An API key cannot do this. It takes a person who is signed in.',
);
