import type { Input, OperationName } from 'storylens';
import type { ErrorCode } from '../../../sdk/model/errors/error.ts';
import { type Message, msg } from '../../../sdk/model/messages/message.ts';
import type { Callers } from '../../../sdk/model/reference/callers.ts';

/** A call, with what differs from its operation's own sample. */
type GuideSample = {
  [Name in OperationName]: { name: Name; input?: Input<Name>; as?: Partial<Callers> };
}[OperationName];

export interface Guide {
  id: string;
  title: Message;
  paragraphs: Message[];
  sample: GuideSample | { name: 'uploadFile'; input?: never; as?: never };
  /** The kinds of failure to list under it, with what each means. */
  errors?: Partial<Record<ErrorCode, Message>>;
}

// not-a-message: sample content.
const SAVE = { name: 'Autumn giveaway', saveId: '9b2f6c0e4d7a4e1c8f35a0d1b6c7e842' };

export const GUIDES: Guide[] = [
  {
    id: 'calling',
    title: msg('site.reference.calling.title', 'Making a call'),
    paragraphs: [
      msg(
        'site.reference.calling.protocol',
        "Post JSON to `/api/` and the operation's name, with the input under `data`. The reply has either a `result` or an `error`. In TypeScript, `client.call` does this, and knows the type of each input and result.",
      ),
      msg(
        'site.reference.calling.fields',
        'An unknown field in the input is refused, so a typing mistake cannot pass unseen. A later release may add fields and kinds to a result, so ignore those that you do not know.',
      ),
      msg(
        'site.reference.calling.formats',
        'An `id` is 32 hexadecimal characters. A story, a promotion and a prize that was won have a `scoped-id`, which is two of those joined by a dot. Times are milliseconds since 1970.',
      ),
    ],
    sample: { name: 'getStory' },
  },
  {
    id: 'keys',
    title: msg('site.reference.keys.title', 'API keys'),
    paragraphs: [
      msg(
        'site.reference.keys.use',
        'A server calls with an API key, which you make on the Developers page. Send it as `Authorization: Bearer`. A key acts for one account or brand, in the role that you gave it.',
      ),
      msg(
        'site.reference.keys.care',
        "A key is shown once, and is refused from a browser, so keep it on your server. It never reaches a person's own account, and cannot manage members or other keys.",
      ),
    ],
    sample: { name: 'listStories', input: {}, as: { takesKey: true } },
  },
  {
    id: 'signing-in',
    title: msg('site.reference.signingIn.title', 'Signing in'),
    paragraphs: [
      msg(
        'site.reference.signingIn.token',
        'A person calls with the id token of a session, also as `Authorization: Bearer`. With no input, `signIn` makes a guest. For an account, call `sendEmailCode` and `verifyEmailCode`, and give `signIn` the token that you get. The samples call that one `SIGN_IN_TOKEN`, and the id token `ID_TOKEN`.',
      ),
      msg(
        'site.reference.signingIn.renewal',
        'An id token soon expires, and `refreshSession` gives the next. The client renews it by itself. A host on Firebase gives a custom token, which Firebase Auth trades for the id token. There, call `enableFirebase` from `storylens-client/firebase` first.',
      ),
      msg(
        'site.reference.signingIn.brands',
        "A member of a brand acts for it by sending its id in the `Storylens-Brand` header. The member's role then decides what the call may do.",
      ),
    ],
    sample: { name: 'signIn' },
  },
  {
    id: 'customers',
    title: msg('site.customers.heading', 'Signed-in customers'),
    paragraphs: [
      msg(
        'site.reference.customers.token',
        "A shop's server signs a token for whoever is logged in there, with the secret from the Developers page. Give it to a widget as `customer-token`, or to `signIn` as `customerToken`. That session can enter the shop's promotions, chat with it and set its reminders, and nothing else.",
      ),
    ],
    sample: { name: 'signIn', input: { customerToken: 'eyJhbGciOi…' } },
  },
  {
    id: 'errors',
    title: msg('site.reference.errors', 'Errors'),
    paragraphs: [
      msg(
        'site.reference.errors.shape',
        'A failure has a `status`, a `message` in English that can be shown to people, and `details`. There, `field` names the input at fault, and `reason.id` says exactly what went wrong. Compare that, and never a text.',
      ),
      msg(
        'site.reference.errors.client',
        'The client throws a `StorylensError`, whose `code` is the status in lower case, such as `not-found`.',
      ),
    ],
    sample: { name: 'savePromotion', input: { name: '' } },
    errors: {
      'invalid-argument': msg(
        'site.reference.errors.invalid',
        'The input is wrong. Correct it before you try again.',
      ),
      'failed-precondition': msg(
        'site.reference.errors.precondition',
        'It cannot be done as things stand.',
      ),
      unauthenticated: msg(
        'site.reference.errors.unauthenticated',
        'The token or key is missing, or no longer works.',
      ),
      'permission-denied': msg('site.reference.errors.denied', 'This caller may not do it.'),
      'not-found': msg(
        'site.reference.errors.notFound',
        "There is no such thing, or it is somebody else's.",
      ),
      'already-exists': msg(
        'site.reference.errors.exists',
        'It has been done already, or the name is taken.',
      ),
      aborted: msg(
        'site.reference.errors.aborted',
        'Something changed meanwhile. Read it again, and then retry.',
      ),
      'resource-exhausted': msg(
        'site.reference.errors.exhausted',
        'A quota is full, or there were too many calls.',
      ),
      internal: msg('site.reference.errors.internal', 'The server failed. Try again.'),
      unavailable: msg(
        'site.reference.errors.unavailable',
        'The server cannot do it just now. Try again later.',
      ),
    },
  },
  {
    id: 'paging',
    title: msg('site.reference.paging.title', 'Paging'),
    paragraphs: [
      msg(
        'site.reference.paging.cursor',
        'A long list comes a page at a time, as `items`. While there is more, the result has a `cursor`. Send it back, with the rest of the input unchanged, to get the next page. The last page has none.',
      ),
    ],
    sample: { name: 'listPromotions', input: { limit: 20, cursor: '…' } },
  },
  {
    id: 'retries',
    title: msg('site.reference.retries.title', 'Safe retries'),
    paragraphs: [
      msg(
        'site.reference.retries.saveId',
        "A reply can be lost after the work was done. So an operation that makes something takes a `saveId`. Make up a new id for each thing, and send the same one with every try. They make one thing, which has the last try's fields.",
      ),
      msg(
        'site.reference.retries.ownIds',
        'An entry, a message and a redemption have ids of their own for this, and there the first try stands. For a new story, make up its `storyId`.',
      ),
      msg(
        'site.reference.retries.revision',
        'When you change something, send the `revision` that you read. If somebody else has saved since, the call fails with `ABORTED`. Without it, your change overwrites theirs.',
      ),
    ],
    sample: { name: 'savePromotion', input: SAVE },
  },
  {
    id: 'uploads',
    title: msg('site.reference.uploads.title', 'Uploads'),
    paragraphs: [
      msg(
        'site.reference.uploads.steps',
        'A file does not travel in a call. Send it with `uploadFile` to an `upload-path`, which is `{shape}`. Ask `getMedia` until it is ready, and then give that path to `saveStory`.',
        { shape: 'story/{ownerId}/{name}' },
      ),
      msg(
        'site.reference.uploads.large',
        'A large file can go in pieces, and then goes on after a cut. The client chooses that by itself, and tells you of the progress.',
      ),
    ],
    sample: { name: 'uploadFile' },
  },
];
