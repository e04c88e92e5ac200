import { afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { createClient } from '../../sdk/index.ts';
import { ACTIONS } from '../../sdk/model/accounts/access.ts';
import { BRAND_LIMITS } from '../../sdk/model/brands/brand.ts';
import { generateId } from '../../sdk/model/documents/ids.ts';
import { DAY_MS } from '../../sdk/model/time/durations.ts';
import { ALL_BELONGINGS } from '../../server/accounts/all-belongings.ts';
import { readMembers } from '../../server/brands/brand-records.ts';
import { invitationsOf } from '../../server/brands/invitation-records.ts';
import { INVITATIONS_PER_BRAND } from '../../server/brands/invite-member.ts';
import { accountsOn, messagesTo, messageTo, newEmail } from '../support/accounts.ts';
import { actingFor, BRAND_NAME, brandsOn, writeMember } from '../support/brands.ts';
import { SHOP } from '../support/chats.ts';
import { rollUpNow, untilWorkerRests } from '../support/jobs.ts';
import { loseReplyTo } from '../support/lost-replies.ts';
import { publishStory } from '../support/stories.ts';
import { serverForTests } from '../support/test-server.ts';

// Which role may call what is in access.test.ts.

const server = serverForTests({ demo: {}, env: { STORYLENS_ACCOUNT_BRANDS: '3' } });
const { newBrand, newPerson } = brandsOn(server);
const transact = (body) => server.running.services.documents.transact(async (one) => body(one));

const because = (id: string) => ({ reason: { id } });
const NOT_A_MEMBER = because('error.brand.notMember');
const LAST_ADMIN = because('error.brand.lastAdmin');
const rolesIn = async ({ members }) => (await members.list()).items.map(({ role }) => role);
const invitationsMailedTo = async (address: string) =>
  (await messagesTo(server.url, address)).filter(({ subject }) => subject.includes('invited'));

/** They make no brand, so they serve in test after test. */
let ana: object;
let ben: object;
let manager: object;
beforeAll(async () => {
  [ana, ben, manager] = await Promise.all([newPerson(), newPerson(), newPerson({ manager: true })]);
});
afterEach(() => vi.restoreAllMocks());

async function runPromotion({ promotions, prizes }) {
  const { id } = await promotions.save({ name: 'Autumn', allowGuests: true });
  await prizes.save(id, { name: 'Mug', stock: 5, draw: 'first-come' });
  return id;
}

describe('making a brand', () => {
  test('makes its admin, up to a quota that only their own brands count against', async () => {
    const founder = await newPerson();
    await (await newBrand()).join('admin', founder);
    await expect(founder.brands.create(' \u200b ')).rejects.toMatchObject({
      details: { field: 'name' },
    });

    const made = await Promise.allSettled(
      ['Zinc', 'Able\nBakers', 'Mint', 'Nook'].map((name) => founder.brands.create(name)),
    );
    const refusals = made.flatMap(({ reason }) => reason ?? []);
    expect(refusals).toMatchObject([because('error.brand.tooMany')]);

    const { items } = await founder.brands.list();
    const names = items.map(({ name }) => name);
    expect(items.map(({ role }) => role)).toEqual(Array(4).fill('admin'));
    expect(names).toEqual(names.toSorted());
    expect(names.join()).not.toContain('\n');
  });

  test('lists numbered ones in the order of their numbers', async () => {
    const { brands } = await newPerson();
    for (const name of ['Shop 10', 'Shop 2']) await brands.create(name);
    expect((await brands.list()).items).toMatchObject([{ name: 'Shop 2' }, { name: 'Shop 10' }]);
  });

  test("does not bring back a deleted one's id with a late try", async () => {
    const [founder, save] = [await newPerson(), { saveId: generateId() }];
    const { id } = await founder.brands.create('Mint', save);
    await founder.forBrand(id).owner.deleteBrand();
    expect((await founder.brands.create('Mint', save)).id).not.toBe(id);
  });
});

describe('acting for a brand', () => {
  let brand: object;
  let editor: object;
  beforeAll(async () => {
    brand = await newBrand();
    editor = await brand.join('editor', ana);
  });

  test('is per request: one session serves the brand and the person at once', async () => {
    const story = await publishStory(editor);
    const own = await ana.stories.save({ name: 'Mine' });
    expect(story).toMatchObject({
      userId: brand.id,
      poster: { path: expect.stringContaining(brand.id) },
    });
    expect((await brand.admin.stories.list()).items).toMatchObject([{ id: story.id }]);
    expect((await ana.stories.list()).items).toMatchObject([{ id: own.id }]);
    await expect(editor.stories.getOwn(own.id)).rejects.toMatchObject({ code: 'not-found' });

    await ana.stories.get(story.id);
    await editor.stories.save({ storyId: story.id, name: 'Renamed' });
    await editor.stories.publish(story.id);
    expect((await ana.stories.get(story.id)).name).toBe('Renamed');

    expect(ana.forBrand(brand.id)).toBe(editor.forBrand(brand.id));
    expect(editor.forBrand(undefined).backend).toBe(ana.backend);
  });

  test('is what a client made with `brand` does, once it is signed in', async () => {
    const client = createClient({ host: server.url, brand: brand.id.toUpperCase() });
    await expect(client.stories.save({})).rejects.toMatchObject({ code: 'unauthenticated' });
    await client.auth.signInWithToken(await accountsOn(server).tokenFor(ana.email));
    expect(await client.owner.get()).toMatchObject({
      id: brand.id,
      name: BRAND_NAME,
      role: 'editor',
    });
    expect(() => createClient({ host: server.url, brand: '' })).toThrow('brand: Must be 32');
  });

  test('tells the site all that a role allows in one call', async () => {
    const agent = await brand.join('agent', ben);
    expect((await agent.owner.get()).actions).toEqual([
      'viewOwner',
      'listPromotions',
      'redeemGifts',
      'answerChats',
    ]);
    expect(await ben.owner.get()).toMatchObject({
      id: ben.userId,
      isBrand: false,
      actions: ACTIONS,
    });
    await expect(agent.stories.list()).rejects.toMatchObject(because('error.brand.role'));
    const forLens = agent.lens.buildTarget(`${brand.id}.${generateId()}`);
    await expect(forLens).rejects.toMatchObject(because('error.brand.role'));
    await expect(ben.members.list()).rejects.toMatchObject(because('error.brand.needed'));
  });

  test("is refused from a partner's page, and for a header that names no brand of theirs", async () => {
    const token = await (await ana.backend.identity()).idToken();
    const shop = await accountsOn(server).partnerSession({ idToken: token }, SHOP, ['stories']);
    const attempts = [
      [shop.idToken, { origin: SHOP, ...actingFor(brand.id) }, 'error.access.hostOnly'],
      [shop.idToken, actingFor(brand.id), 'error.access.hostOnly'],
      [token, actingFor(''), 'error.input.id'],
      [token, actingFor(`${brand.id}/members/${ana.userId}`), 'error.input.id'],
      [token, actingFor(ben.userId), 'error.brand.notMember'],
      [token, actingFor(generateId()), 'error.brand.notMember'],
    ];
    for (const [token, headers, id] of attempts) {
      const { error } = await server.call('listStories', {}, { token, headers });
      expect(error.details).toMatchObject(because(id));
    }
  });

  test("leaves a member's own entry, prize, reminder and chat theirs", async () => {
    const promotionId = await runPromotion(editor);
    const { gift } = await editor.call('enterPromotion', { promotionId, entryId: generateId() });
    await editor.call('setReminder', { subject: { promotionId }, date: Date.now() + DAY_MS });
    await editor.person.call('sendMessage', { recipientId: ben.userId, message: 'Hello' });

    expect(gift.brand).toBe(BRAND_NAME);
    const { items: entries } = await brand.admin.entries.list(promotionId);
    expect(entries).toMatchObject([{ owner: brand.id, userId: ana.userId, won: true }]);
    const { documents } = server.running.services;
    for (const { name, holds } of ALL_BELONGINGS.filter(({ name }) =>
      /^(gifts|reminders|chats)$/.test(name),
    )) {
      expect([await holds(ana.userId, documents), await holds(brand.id, documents)], name).toEqual([
        true,
        false,
      ]);
    }
  });

  test("uses the brand's settings and claims, and counts no member's view", async () => {
    const { id, admin, join } = await newBrand();
    const managing = await join('editor', manager);
    const { id: storyId } = await publishStory(managing);
    await admin.roles.applyForCreator();
    await admin.worlds.rebuild();
    expect(await ben.worlds.get(id)).toMatchObject({ name: BRAND_NAME, items: [{ id: storyId }] });
    expect(await managing.roles.getClaims()).toMatchObject({ creator: 'approved', manager: false });
    expect((await admin.person.roles.getClaims()).creator).toBeUndefined();

    for (const viewer of [admin.person, ben]) await viewer.engagement.addView({ storyId });
    await rollUpNow(server, id);
    expect((await admin.reports.get()).totals.views).toBe(1);

    await admin.owner.setEmbedOrigins(['fern.example']);
    expect((await admin.person.owner.get()).embedOrigins).toBeUndefined();
    const embedded = await server.call('getStory', { storyId }, { headers: { origin: SHOP } });
    expect(embedded.status).toBe(403);
  });

  test("reports one of the brand's chats", async () => {
    const visitor = server.newClient();
    const accusedId = await visitor.auth.ensureUser();
    const { chatId } = await visitor.chats.send({ recipientId: brand.id, message: 'Rude' });
    await brand.admin.moderation.reportChat(chatId);
    const { items } = await manager.moderation.listFeedback();
    expect(items).toMatchObject([{ userId: brand.id, accusedId }]);
  });

  test('as a viewer shows nothing of an entrant or a colleague', async () => {
    const { id, admin, join } = await newBrand();
    const [viewer, promotionId] = [await join('viewer', ben), await runPromotion(admin)];
    const tp = generateId();
    const { id: storyId } = await publishStory(admin, {
      touchpoints: [{ id: tp, kind: 'message', label: 'Ask' }],
    });
    await ana.promotions.enter({ promotionId, storyId, name: 'Ana Quill' });
    await ana.engagement.addTouchpointUse({ storyId, tp });
    await rollUpNow(server, id);

    const activity = viewer.live('myActivity', { after: 0, limit: 5 });
    onTestFinished(activity.listen(() => {}));
    await expect.poll(() => activity.get().items).toHaveLength(1);
    const seen = await Promise.all([
      activity.get(),
      viewer.owner.get(),
      viewer.stories.list(),
      viewer.promotions.list(),
      viewer.reports.getContent(),
      viewer.promotions.getReport(promotionId),
    ]);
    expect(seen.at(-1).entries).toBe(1);
    for (const secret of ['Quill', ana.email, ana.userId, admin.email, admin.userId]) {
      expect(JSON.stringify(seen)).not.toContain(secret);
    }
  });
});

describe('an invitation', () => {
  let brand: object;
  beforeAll(async () => {
    brand = await newBrand();
  });
  const invite = (email: string, role = 'agent') => brand.admin.members.invite({ email, role });

  test('is made while the mail server is down, and mailed when that is back', async () => {
    await untilWorkerRests(server);
    const email = newEmail();
    const sending = vi.spyOn(server.running.services.messenger, 'email');
    sending.mockRejectedValue(new Error('Down'));
    const { id } = await invite(email);
    await expect.poll(() => sending.mock.calls.length).toBeGreaterThan(0);
    sending.mockRestore();

    await messageTo(server.url, email, /invited/);
    await brand.admin.members.withdrawInvitation(id);
  });

  test('is mailed once, and lets in the account with its address, once', async () => {
    const [{ id, admin }, person] = [brand, await newPerson()];
    loseReplyTo('inviteMember');
    const invitation = await invite(person.email.toUpperCase());
    const { text } = await messageTo(server.url, person.email, /invited/);
    expect(text).toContain(`${admin.email} has invited you to join “${BRAND_NAME}”`);
    expect(text).toContain(`${server.url}/brands/join/${id}\n`);
    expect((await admin.members.listInvitations()).items).toEqual([invitation]);
    expect((await person.brands.listInvitations()).items).toMatchObject([
      { brandId: id, brandName: BRAND_NAME, role: 'agent', from: admin.email },
    ]);

    await expect(ben.brands.acceptInvitation(id)).rejects.toThrow(
      `There is no invitation for ${ben.email}.`,
    );
    await expect(ben.brands.getInvitation(id)).rejects.toMatchObject(
      because('error.invitation.misdirected'),
    );
    expect((await person.brands.listInvitations()).items).toEqual([
      await person.brands.getInvitation(id),
    ]);
    loseReplyTo('acceptInvitation');
    expect(await person.brands.acceptInvitation(id)).toEqual({
      id,
      name: BRAND_NAME,
      role: 'agent',
    });
    expect((await admin.members.list()).items).toMatchObject([
      { userId: admin.userId, role: 'admin' },
      { userId: person.userId, role: 'agent', address: person.email },
    ]);
    expect((await admin.members.listInvitations()).items).toEqual([]);

    const again = () => person.brands.acceptInvitation(id);
    await expect(again()).rejects.toMatchObject(because('error.invitation.joined'));
    await expect(invite(person.email)).rejects.toMatchObject(because('error.invitation.isMember'));
    await expect(admin.members.withdrawInvitation(invitation.id)).rejects.toThrow('accepted');
    await admin.members.remove(person.userId);
    await expect(again()).rejects.toMatchObject(because('error.invitation.used'));
    await untilWorkerRests(server);
    expect(await invitationsMailedTo(person.email)).toHaveLength(1);
  });

  test('that has expired says so, and can be sent again, withdrawn or declined', async () => {
    const [{ id, admin }, { brands, email }] = [brand, await newPerson()];
    const invitation = await invite(email);
    expect(invitation.validUntil - invitation.time).toBe(7 * DAY_MS);
    await transact(async (transaction) => {
      const stored = await transaction.get(invitationsOf(id), invitation.id);
      transaction.set(invitationsOf(id), { ...stored, validUntil: Date.now() });
    });
    for (const ask of [brands.getInvitation, brands.acceptInvitation]) {
      await expect(ask(id)).rejects.toMatchObject(because('error.invitation.expired'));
    }
    expect((await brands.listInvitations()).items).toEqual([]);
    expect((await admin.members.listInvitations()).items).toMatchObject([{ isExpired: true }]);

    for (const end of [
      () => admin.members.withdrawInvitation(invitation.id),
      () => brands.declineInvitation(id),
    ]) {
      await invite(email, 'editor');
      expect((await brands.listInvitations()).items).toMatchObject([{ role: 'editor' }]);
      await end();
      await expect(brands.acceptInvitation(id)).rejects.toMatchObject({ code: 'not-found' });
    }
  });

  test('can be unsubscribed from, and is capped for an inbox, whatever its alias', async () => {
    const email = newEmail();
    await invite(email);
    const { text } = await messageTo(server.url, email, /Unsubscribe from email about invitations/);
    await server.call('setMailWanted', { token: /token=(\S+)/.exec(text)[1], wanted: false });
    await invite(email);
    await untilWorkerRests(server);
    expect(await invitationsMailedTo(email)).toHaveLength(1);

    await invite(email.replace('@', '+a@'));
    await expect(invite(email.replace('@', '+b@'))).rejects.toMatchObject(
      because('error.limit.invitationsToAddress'),
    );
  });

  test('is refused by a brand that is full, or that has sent its share for the day', async () => {
    const { id, admin } = await newBrand();
    const inviteOne = () => admin.members.invite({ email: newEmail(), role: 'viewer' });
    await transact((transaction) => {
      for (let count = 2; count < BRAND_LIMITS.members; count++)
        writeMember(transaction, id, generateId(), 'viewer');
    });
    const last = await inviteOne();
    await expect(inviteOne()).rejects.toMatchObject(because('error.brand.tooManyMembers'));

    await admin.members.withdrawInvitation(last.id);
    await server.running.services.limiter.spend(
      INVITATIONS_PER_BRAND,
      id,
      INVITATIONS_PER_BRAND.allowance - 1,
    );
    await expect(inviteOne()).rejects.toMatchObject(because('error.limit.invitations'));
  });
});

describe('a brand keeps an admin', () => {
  test('when its last one tries to go, in any way', async () => {
    const { id, admin, join } = await newBrand();
    await join('editor', ana);
    await expect(admin.brands.leave(id)).rejects.toMatchObject(LAST_ADMIN);
    await expect(admin.members.remove(admin.userId)).rejects.toMatchObject(LAST_ADMIN);
    await expect(admin.members.setRole(admin.userId, 'editor')).rejects.toMatchObject(LAST_ADMIN);
    await expect(admin.account.delete()).rejects.toThrow(`only admin of “${BRAND_NAME}”`);

    await admin.members.setRole(ana.userId, 'admin');
    await admin.brands.leave(id);
    expect((await admin.brands.list()).items).toEqual([]);
    expect(await rolesIn(ana.forBrand(id))).toEqual(['admin']);
  });

  test.each([
    ['leave', (one, _other, id) => one.brands.leave(id)],
    ['remove each other', (one, other) => one.members.remove(other.userId)],
    ['step down', (one) => one.members.setRole(one.userId, 'viewer')],
    ['delete their accounts', (one) => one.account.delete()],
  ])('when two %s at once', async (_name, go) => {
    const { id, admin, join } = await newBrand();
    const second = await join('admin');
    const outcomes = await Promise.allSettled([go(admin, second, id), go(second, admin, id)]);
    expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    const members = await readMembers(server.running.services.documents, id);
    expect(members.filter(({ role }) => role === 'admin')).toHaveLength(1);
  });
});

describe('access ends at once', () => {
  function follow(client, name: string, input = {}) {
    const store = client.live(name, { limit: 5, ...input });
    onTestFinished(store.listen(() => {}));
    return () => store.get();
  }

  test("on removal, for calls, a download and open queries, but not for the person's own", async () => {
    const { admin, join } = await newBrand();
    const [colleague, promotionId] = [await join('admin'), await runPromotion(admin)];
    await admin.redeemLinks.create(promotionId, 'Head office');
    const link = await colleague.redeemLinks.create(promotionId, 'Station shop');
    const invitation = await colleague.members.invite({ email: newEmail(), role: 'admin' });
    const { url } = await colleague.entries.export(promotionId);
    expect((await fetch(url)).status).toBe(200);
    await admin.stories.save({ name: 'Before' });
    const [stories, chats] = [follow(colleague, 'myStories'), follow(colleague.person, 'myChats')];
    await expect.poll(() => stories().items).toMatchObject([{ name: 'Before' }]);

    const made = [
      {
        kind: 'redeemLink',
        id: link.id,
        name: 'Station shop',
        promotionId,
        promotionName: 'Autumn',
      },
      { kind: 'invitation', id: invitation.id, name: invitation.email },
    ];
    expect(await admin.members.remove(colleague.userId)).toEqual({ made });
    expect(await admin.members.remove(colleague.userId)).toEqual({ made });
    await expect(colleague.stories.list()).rejects.toMatchObject(NOT_A_MEMBER);
    expect((await fetch(url)).status).toBe(404);
    await expect.poll(() => stories().error?.code).toBe('permission-denied');

    await ben.chats.send({ recipientId: colleague.userId, message: 'Still there?' });
    await expect.poll(() => chats().items).toHaveLength(1);
    expect(chats().error).toBeUndefined();
  });

  test('on a lower role, for what that does not allow', async () => {
    const { admin, join } = await newBrand();
    const [editor, promotionId] = [await join('editor', ben), await runPromotion(admin)];
    const { url } = await editor.entries.export(promotionId);
    const entries = follow(editor, 'changedEntries', { promotionId });
    await expect.poll(() => entries().items).toEqual([]);

    await admin.members.setRole(ben.userId, 'viewer');
    await expect.poll(() => entries().error?.code).toBe('permission-denied');
    expect((await fetch(url)).status).toBe(404);
    expect((await editor.promotions.getReport(promotionId)).entries).toBe(0);

    await ana.promotions.enter({ promotionId });
    expect(entries().items).toEqual([]);
    await admin.members.setRole(ben.userId, 'editor');
    await expect.poll(() => entries().items).toHaveLength(1);
    expect(entries().error).toBeUndefined();
  });

  test.each(['brand', 'member'])('on a suspension of the %s, for open queries', async (whose) => {
    const { id, admin } = await newBrand();
    const chats = follow(admin, 'myChats');
    await expect.poll(() => chats().items).toEqual([]);

    const suspendedId = whose === 'brand' ? id : admin.userId;
    await manager.moderation.setUserSuspended(suspendedId, true);
    onTestFinished(async () => {
      await manager.moderation.setUserSuspended(suspendedId, false);
    });
    await expect.poll(() => chats().error?.code).toBe('permission-denied');
  });
});

test("a member's download has their memberships, and their deletion takes nothing else", async () => {
  const [{ id, admin, join }, other] = [await newBrand(), await newBrand()];
  const editor = await join('editor');
  await other.admin.members.invite({ email: editor.email, role: 'agent' });
  const story = await publishStory(editor);
  expect(await editor.account.export()).toMatchObject({
    stories: [],
    files: [],
    memberships: [
      { state: 'member', brandId: id, brandName: BRAND_NAME, role: 'editor' },
      { state: 'invited', brandId: other.id, role: 'agent' },
    ],
  });

  await editor.account.delete();
  expect(await rolesIn(admin)).toEqual(['admin']);
  expect((await other.admin.members.listInvitations()).items).toEqual([]);
  expect((await fetch((await admin.stories.get(story.id)).poster.url)).status).toBe(200);
});

test("deleting a brand takes all that it owns, but a promotion's public record", async () => {
  const { id, admin, join } = await newBrand();
  const [editor, promotionId] = [await join('editor', ben), await runPromotion(admin)];
  const { poster } = await editor.stories.get((await publishStory(editor)).id);
  await editor.playlists.save({ name: 'Home' });
  await admin.members.invite({ email: ana.email, role: 'viewer' });
  const { gift } = await ana.promotions.enter({ promotionId });

  await admin.owner.deleteBrand();
  await untilWorkerRests(server);
  for (const { name, holds } of ALL_BELONGINGS) {
    expect(await holds(id, server.running.services.documents), name).toBe(false);
  }
  await expect(editor.owner.get()).rejects.toMatchObject(NOT_A_MEMBER);
  expect((await fetch(poster.url)).status).toBe(404);
  expect(await ana.draws.getRecord(promotionId)).toMatchObject({ name: 'Autumn' });
  expect((await ana.gifts.get(gift.id)).state).toBe('withdrawn');
  await admin.account.delete();
});

describe('a manager', () => {
  test('suspends a brand and not its members, and those concerned are told', async () => {
    const { id, admin, join } = await newBrand();
    const [editor, agent] = [await join('editor'), await join('agent')];
    const { id: storyId } = await publishStory(editor);
    await manager.moderation.setStoryTakenDown(storyId, true);
    for (const { email } of [admin, editor])
      await messageTo(server.url, email, /of your brand “Fern/);

    await admin.members.invite({ email: ana.email, role: 'viewer' });
    await manager.moderation.setUserSuspended(id, true);
    await messageTo(server.url, admin.email, /has suspended your brand “Fern/);
    expect((await manager.moderation.listSuspendedUsers()).items).toEqual([
      { id, label: `${BRAND_NAME} (a brand)`, isBrand: true },
    ]);
    const refused = [
      () => editor.stories.list(),
      () => admin.members.invite({ email: newEmail(), role: 'viewer' }),
      () => ana.brands.acceptInvitation(id),
      () => admin.call('renameBrand', { name: 'Write to us elsewhere' }),
    ];
    for (const attempt of refused)
      await expect(attempt()).rejects.toMatchObject(because('error.brand.suspended'));
    expect(await admin.owner.get()).toMatchObject({
      suspended: true,
      actions: ['viewOwner', 'manageMembers', 'manageBrand'],
    });
    expect((await editor.person.stories.list()).items).toEqual([]);

    await manager.moderation.setUserSuspended(id, false);
    await messageTo(server.url, admin.email, /ended the suspension of your brand/);
    expect((await editor.stories.list()).items).toHaveLength(1);
    await untilWorkerRests(server);
    const noticesTo = async ({ email }) =>
      (await messagesTo(server.url, email)).filter(({ text }) => text.includes('A manager')).length;
    expect(await Promise.all([admin, editor, agent].map(noticesTo))).toEqual([3, 1, 0]);
  });

  test('suspends a person, who can then delete only a brand that holds up their own deletion', async () => {
    const alone = await newBrand();
    const shared = await newBrand(alone.admin.person);
    await shared.join('admin', ana);
    await manager.moderation.setUserSuspended(alone.admin.userId, true);

    const suspended = because('error.account.suspended');
    await expect(shared.admin.stories.list()).rejects.toMatchObject(suspended);
    await expect(shared.admin.owner.deleteBrand()).rejects.toMatchObject(suspended);
    await alone.admin.owner.deleteBrand();
    await alone.admin.account.delete();
    expect(await rolesIn(ana.forBrand(shared.id))).toEqual(['admin']);
  });
});
