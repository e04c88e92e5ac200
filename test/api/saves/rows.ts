import { generateId } from '../../../sdk/model/documents/ids.ts';

const MUG = { stock: 1, draw: 'first-come' };

const textsOf = ({ items }, field) => items.map((item) => item[field]);

async function newPromotion({ promotions }) {
  return (await promotions.save({ name: 'Autumn', allowGuests: true })).id;
}

async function newBrand(person) {
  return person.forBrand((await person.brands.create('Larkmoor')).id);
}

/** It is off, so it is never called. */
function endpointAt(text: string) {
  return { url: `https://shop.example/${text}`, events: ['prize.won'], disabled: true };
}

const textOfEndpoint = ({ url }) => url.split('/').at(-1);

async function feedback({ moderation }) {
  return textsOf(await moderation.listFeedback(), 'message');
}

/**
 * Each row sets a scene. `send` saves a text as a form would, through the client's service, and
 * `list` gives the text of each such thing that is stored. With `isFinal`, the first try stands.
 */
export const CREATES = {
  savePromotion: async ({ owner }) => ({
    send: (name, saveId) => owner.promotions.save({ name, saveId }),
    list: async () => textsOf(await owner.promotions.list(), 'name'),
  }),

  async duplicatePromotion({ owner }) {
    const id = await newPromotion(owner);
    await owner.prizes.save(id, { ...MUG, name: 'Mug' });
    return {
      send: (_text, saveId) => owner.promotions.duplicate(id, { saveId }),
      list: async () => textsOf(await owner.promotions.list(), 'id'),
      isFinal: true,
    };
  },

  async savePrize({ owner }) {
    const id = await newPromotion(owner);
    return {
      send: (name, saveId) => owner.prizes.save(id, { ...MUG, name, codes: [name], saveId }),
      list: async () => (await owner.promotions.getOwn(id)).prizes.map(({ name }) => name),
    };
  },

  async createRedeemLink({ owner }) {
    const id = await newPromotion(owner);
    return {
      send: (place, saveId) => owner.redeemLinks.create(id, place, { saveId }),
      list: async () => textsOf(await owner.redeemLinks.list(id), 'place'),
    };
  },

  createApiKey: async ({ owner }) => ({
    send: (name, saveId) => owner.apiKeys.create({ name, role: 'viewer', saveId }),
    list: async () => textsOf(await owner.apiKeys.list(), 'name'),
  }),

  createBrand: async ({ owner }) => ({
    send: (name, saveId) => owner.brands.create(name, { saveId }),
    list: async () => textsOf(await owner.brands.list(), 'name'),
  }),

  async inviteMember({ owner }) {
    const { members } = await newBrand(owner);
    return {
      send: (text, saveId) =>
        members.invite({ email: `${text}@example.com`, role: 'agent', saveId }),
      list: async () =>
        textsOf(await members.listInvitations(), 'email').map((email) => email.split('@')[0]),
    };
  },

  saveCategory: async ({ owner }) => ({
    send: (name, saveId) => owner.categories.save({ name, saveId }),
    list: async () => textsOf(await owner.categories.list(), 'name'),
  }),

  savePlaylist: async ({ owner }) => ({
    send: (name, saveId) => owner.playlists.save({ name, saveId }),
    list: async () => textsOf(await owner.playlists.list(), 'name'),
  }),

  saveWebhook: async ({ owner }) => ({
    send: (text, saveId) => owner.webhooks.save({ ...endpointAt(text), saveId }),
    list: async () => (await owner.webhooks.list()).items.map(textOfEndpoint),
  }),

  async rotateWebhookSecret({ owner, readAll }) {
    const { id } = await owner.webhooks.save(endpointAt('rotated'));
    return {
      send: (_text, saveId) => owner.webhooks.rotateSecret(id, { saveId }),
      async list() {
        const endpoints = await readAll(`webhooks/${owner.userId}/endpoints`);
        return endpoints.find((it) => it.id === id).formerSecrets.map(({ secret }) => secret);
      },
      isFinal: true,
    };
  },

  sendFeedback: async ({ owner, visitor }) => ({
    send: (message, saveId) => visitor.moderation.sendFeedback({ message, saveId }),
    list: () => feedback(owner),
  }),

  reportStory: async ({ owner, visitor, storyId }) => ({
    send: (reason, saveId) => visitor.moderation.reportStory(storyId, reason, { saveId }),
    list: () => feedback(owner),
  }),

  reportPage: async ({ owner, visitor, storyId }) => ({
    send: (reason, saveId) =>
      visitor.moderation.reportPage(`/scenes/${storyId}`, reason, { saveId }),
    list: () => feedback(owner),
  }),

  async reportChat({ owner, visitor }) {
    const { chatId } = await visitor.chats.send({
      recipientId: owner.userId,
      message: generateId(),
    });
    return {
      send: (reason, saveId) => visitor.moderation.reportChat(chatId, reason, { saveId }),
      list: () => feedback(owner),
    };
  },

  setStoryCode: async ({ owner, storyId }) => ({
    send: (label, saveId) => owner.storyCodes.set(storyId, { label, saveId }),
    list: async () => textsOf(await owner.storyCodes.list(storyId), 'label'),
  }),

  saveStory: async ({ owner }) => ({
    send: (name, saveId) => owner.stories.save({ name }, { saveId }),
    list: async () => textsOf(await owner.stories.list(), 'name'),
  }),

  async sendMessage({ owner, visitor }) {
    const { chatId } = await visitor.chats.send({
      recipientId: owner.userId,
      message: generateId(),
    });
    return {
      send: (message, messageId) => visitor.chats.send({ chatId, message, messageId }),
      list: async () => textsOf(await visitor.chats.listMessages(chatId), 'message'),
      isFinal: true,
    };
  },

  addTp: async ({ owner, visitor, storyId, tp, readAll }) => ({
    send: (_text, id) => visitor.engagement.addTouchpointUse({ storyId, tp, id }),
    list: async () => (await readAll(`my/${owner.userId}/tps`)).map(({ id }) => id),
    isFinal: true,
  }),
};

/** As above, but a second request is refused, whatever its id. */
export const CREATES_ONCE = {
  async enterPromotion({ owner, visitor }) {
    const promotionId = await newPromotion(owner);
    await owner.prizes.save(promotionId, { ...MUG, name: 'Mug' });
    return {
      send: (entryId) => visitor.promotions.enter({ promotionId, entryId }),
      list: async () => (await owner.entries.list(promotionId)).items,
    };
  },

  async redeemGift(scene) {
    const { owner } = scene;
    const { gift } = await (await CREATES_ONCE.enterPromotion(scene)).send(generateId());
    const { promotionId } = gift;
    return {
      send: (redemptionId) => owner.gifts.redeem({ promotionId }, gift.code, redemptionId),
      list: async () => (await owner.entries.list(promotionId, { status: 'redeemed' })).items,
    };
  },
};

/** Each row makes a thing. `send` gives it a text, and `read` gives its text and its revision. */
export const EDITS = {
  async savePromotion({ owner }) {
    const promotionId = await newPromotion(owner);
    return {
      send: (name, save) => owner.promotions.save({ promotionId, name, ...save }),
      read: async () => nameOf((await owner.promotions.getOwn(promotionId)).promotion),
    };
  },

  async savePrize({ owner }) {
    const id = await newPromotion(owner);
    const { id: prizeId } = await owner.prizes.save(id, { ...MUG, name: 'Mug' });
    return {
      send: (name, save) => owner.prizes.save(id, { ...MUG, prizeId, name, ...save }),
      read: async () => nameOf((await owner.promotions.getOwn(id)).prizes[0]),
    };
  },

  async saveCategory({ owner }) {
    const { id } = await owner.categories.save({ name: generateId() });
    return {
      send: (name, save) => owner.categories.save({ id, name, ...save }),
      read: async () => nameOf((await owner.categories.list()).items.find((it) => it.id === id)),
    };
  },

  async savePlaylist({ owner }) {
    const { id: playlistId } = await owner.playlists.save({ name: 'Home' });
    return {
      send: (name, save) => owner.playlists.save({ playlistId, name, ...save }),
      read: async () => nameOf(await owner.playlists.getOwn(playlistId)),
    };
  },

  async saveWebhook({ owner }) {
    const { id: webhookId } = await owner.webhooks.save(endpointAt('edited'));
    return {
      send: (text, save) => owner.webhooks.save({ ...endpointAt(text), webhookId, ...save }),
      async read() {
        const endpoint = (await owner.webhooks.list()).items.find(({ id }) => id === webhookId);
        return { text: textOfEndpoint(endpoint), revision: endpoint.revision };
      },
    };
  },

  async saveStory({ owner }) {
    const { id: storyId } = await owner.stories.save({});
    return {
      send: (name, { revision, saveId }) =>
        owner.stories.save({ storyId, name, revision, editorId: saveId }),
      read: async () => nameOf(await owner.stories.getOwn(storyId)),
    };
  },

  async saveBrandKit({ owner }) {
    await owner.kits.save({ name: 'Fern & Kettle' });
    return {
      send: (name, save) => owner.kits.save({ name, ...save }),
      read: async () => nameOf((await owner.kits.get()).kit),
    };
  },

  async renameBrand({ owner }) {
    const brand = await newBrand(owner);
    return {
      send: (name, save) => brand.owner.renameBrand(name, save),
      read: async () => nameOf(await brand.owner.get()),
    };
  },

  updateProfile: async ({ owner }) => ({
    send: (name, save) => owner.account.updateProfile({ name, ...save }),
    read: async () => nameOf(await owner.call('getAccount', {})),
  }),

  setEmbedOrigins: async ({ owner }) => ({
    send: (text, save) => owner.account.setEmbedOrigins([`${text}.example`], save),
    async read() {
      const { embedOrigins = [], revision = 0 } = await owner.call('getAccount', {});
      return { text: /(\w+)\.example/.exec(embedOrigins[0])?.[1], revision };
    },
  }),
};

function nameOf({ name, revision = 0 }) {
  return { text: name, revision };
}
