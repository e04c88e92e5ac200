import { accountsOn, codeSentTo, messagesTo, newEmail } from './accounts.ts';

export const SHOP = 'https://shop.example';

/** People who chat through the real operations of a demo server. */
export function peopleOn(server) {
  const accounts = accountsOn(server);

  function person(session, headers = {}) {
    const attempt = (name: string, data = {}) =>
      server.call(name, data, { token: session.idToken, headers });
    async function call(name: string, data = {}) {
      const { result, error } = await attempt(name, data);
      if (error) throw new Error(`${name}: ${error.message}`);
      return result;
    }

    return {
      ...session,
      attempt,
      call,
      write: ({ userId }, message: string, more = {}) =>
        call('sendMessage', { recipientId: userId, message, ...more }),
      chats: async () => (await call('listChats')).items,
      async texts(chatId: string) {
        const { items } = await call('listMessages', { chatId, limit: 200 });
        return items.reverse().map(({ message }) => message);
      },
      async confirm(email = newEmail()) {
        const { requestId } = await call('sendContactCode', { email });
        await call('confirmContact', {
          email,
          requestId,
          code: await codeSentTo(server.url, email),
        });
        return email;
      },
      signInWith: async (token: string) => person(await call('signIn', { token }), headers),
    };
  }

  return {
    accounts,
    account: async (email?: string) => person(await accounts.signIn(email)),
    guest: async () => person(await server.newGuest()),
    shopGuest: async () =>
      person(await server.newGuest({ headers: { origin: SHOP } }), { origin: SHOP }),
    /** On the shop's page, or with `origin: null` on none. `guest` is whoever was there before. */
    async customer(customerToken: string, { origin = SHOP, guest = {} } = {}) {
      const headers = origin ? { origin } : {};
      return person(await person(guest, headers).call('signIn', { customerToken }), headers);
    },
    atShop: async (account, permissions: string[]) =>
      person(await accounts.partnerSession(account, SHOP, permissions), { origin: SHOP }),
    /** Without the mails that carry codes. */
    noticesTo: async (address: string) =>
      (await messagesTo(server.url, address)).filter(({ text }) => text.includes('Unsubscribe')),
  };
}
