import { ownerOf } from '../../sdk/model/accounts/access.ts';
import { ACCESS, withCustomers } from '../../sdk/model/accounts/audience.ts';
import { CHAT_QUERIES } from '../../sdk/model/chats/chat-queries.ts';
import { SCENES } from '../../sdk/model/documents/collections.ts';
import type { Collection } from '../../sdk/model/documents/document.ts';
import { StorylensError } from '../../sdk/model/errors/error.ts';
import { msg } from '../../sdk/model/messages/message.ts';
import { type Feedback, splitFeedback } from '../../sdk/model/moderation/feedback.ts';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { findCurrentUser } from '../accounts/former-guests.ts';
import { readSeat } from '../chats/conversations.ts';
import { ownerOfPage } from '../kits/page-kit.ts';
import { operation, ownerOperation } from '../operations/operation.ts';
import type { RequestContext } from '../operations/request-context.ts';
import { idOfNew } from '../operations/saving.ts';
import type { Index } from '../ports/documents.ts';
import type { RateLimit } from '../ports/rate-limiter.ts';

export const FEEDBACK: Collection<Feedback> = {
  path: 'feedback',
  defaults: { userId: '', message: '' },
};

const EXCERPT_LENGTH = 20;

const TOO_MUCH = msg(
  'error.limit.feedback',
  'You have sent a lot in a short time. Please try again later.',
);
const PER_SENDER: RateLimit = {
  name: 'feedback per sender',
  allowance: 10,
  windowMs: HOUR_MS,
  refusal: TOO_MUCH,
};
const PER_NETWORK: RateLimit = { ...PER_SENDER, name: 'feedback per network', allowance: 200 };

export const sendFeedback = operation('sendFeedback', ACCESS.anySession, (input, context) => {
  const { saveId, fields } = splitFeedback(input);
  const { message = '', ...details } = fields;
  const { userId } = context.caller;
  return file({ kind: 'feedback', userId, message: String(message), details }, saveId, context);
});

/** A brand's report is the brand's, or its chat would be in a member's download. */
export const reportChat = ownerOperation(
  'reportChat',
  withCustomers(ACCESS.chat),
  'answerChats',
  async (report, context) => {
    const { documents, actor } = context;
    const reporter = ownerOf(actor);
    const { chatId, reason, saveId } = report;
    const { peer } = await readSeat(documents, chatId, reporter);
    const latest = await documents.query(
      CHAT_QUERIES.myMessages(reporter, { chatId, limit: EXCERPT_LENGTH }),
    );

    const excerpt = latest.items.reverse().map(({ mine, message, url, picture }) => ({
      fromAccused: !mine,
      message: [message, url].filter(Boolean).join('\n'),
      pictureUrl: picture?.url,
    }));
    return file(
      { kind: 'chat', userId: reporter.userId, message: reason, accusedId: peer.userId, excerpt },
      saveId,
      context,
    );
  },
);

export const reportStory = operation('reportStory', ACCESS.anySession, async (report, context) => {
  const { storyId, reason, saveId } = report;
  const scene = await context.documents.get(SCENES, storyId);
  if (!scene)
    throw new StorylensError(
      'not-found',
      msg('error.feedback.storyMissing', 'No published story has that link.'),
    );
  return file(
    {
      kind: 'story',
      userId: context.caller.userId,
      message: reason,
      accusedId: scene.userId,
      storyId,
    },
    saveId,
    context,
  );
});

export const reportPage = operation('reportPage', ACCESS.anySession, async (report, context) => {
  const { path, reason, saveId } = report;
  const accusedId = await ownerOfPage(path, context);
  if (!accusedId || !(await findCurrentUser(context.documents, accusedId))) {
    throw new StorylensError(
      'not-found',
      msg('error.feedback.pageMissing', 'There is no such page any more.'),
    );
  }
  const { userId } = context.caller;
  return file({ kind: 'page', userId, message: reason, accusedId, path }, saveId, context);
});

/** A later try of a save has the last word, but does not reopen what a manager has read. */
async function file(
  content: Omit<Feedback, 'id' | 'status' | 'time'>,
  saveId: string | undefined,
  { documents, limiter, address }: RequestContext,
): Promise<Record<string, never>> {
  const { kind, userId, accusedId = '', storyId = '' } = content;
  await limiter.spend(PER_SENDER, userId);
  await limiter.spend(PER_NETWORK, address);
  const id = idOfNew(saveId, userId, kind, accusedId, storyId);
  await documents.transact(async (transaction) => {
    const earlier = await transaction.get(FEEDBACK, id);
    if (earlier?.status === 'closed' && earlier.message === content.message) return;
    transaction.set(FEEDBACK, { ...content, id, time: Date.now(), status: 'open' });
  });
  return {};
}

export const MODERATION_INDEXES: Index[] = [
  { collection: 'feedback', equal: ['status'], orderBy: ['time', 'desc'] },
  { collection: 'feedback', equal: ['userId'] },
];
