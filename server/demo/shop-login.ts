import { createSigner } from 'fast-jwt';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { HOUR_MS } from '../../sdk/model/time/durations.ts';
import { CUSTOMER_SECRETS } from '../customers/customer-records.ts';
import { callOperation } from '../operations/call-operation.ts';
import type { Services } from '../ports/services.ts';
import { SAMPLE_OWNER } from './sample-catalogue.ts';
import { asUser } from './sample-owner.ts';

const COOKIE = 'larkmoor-customer';

/** The sample shop's own accounts, which have no passwords. */
const CUSTOMERS = [
  { sub: '1042', name: 'Nora Lindqvist', email: 'nora@example.com' },
  { sub: '1077', name: 'Idris Bello', email: 'idris@example.com' },
];

/** Both are empty for a visitor who is not logged in. */
interface Login {
  name: string;
  token: string;
}

/** What a shop's server does: it knows who is logged in, and signs a token that says so. */
export class ShopLogin {
  constructor(
    private readonly services: Services,
    private readonly host: string,
  ) {}

  addRoutes(app: FastifyInstance): void {
    app.post<{ Querystring: { id?: string } }>('/shop/login', async (request, reply) => {
      const customer = CUSTOMERS.find(({ sub }) => sub === request.query.id);
      if (!customer) return reply.callNotFound();
      reply.header('set-cookie', `${COOKIE}=${customer.sub}; Path=/; HttpOnly; SameSite=Lax`);
      return this.#loginOf(customer);
    });
    app.post('/shop/logout', async (_request, reply) => {
      reply.header('set-cookie', `${COOKIE}=; Path=/; Max-Age=0`);
      return this.#loginOf(undefined);
    });
  }

  current({ headers }: FastifyRequest): Promise<Login> {
    const cookies = headers.cookie?.split('; ') ?? [];
    return this.#loginOf(CUSTOMERS.find(({ sub }) => cookies.includes(`${COOKIE}=${sub}`)));
  }

  async #loginOf(customer: (typeof CUSTOMERS)[number] | undefined): Promise<Login> {
    if (!customer) return { name: '', token: '' };
    const sign = createSigner({
      key: await this.#secret(),
      algorithm: 'HS256',
      expiresIn: HOUR_MS,
    });
    return { name: customer.name, token: sign({ iss: SAMPLE_OWNER.id, ...customer }) };
  }

  /** A real shop keeps a copy. This one looks it up, so that it can be replaced on the site. */
  async #secret(): Promise<string> {
    const { services, host } = this;
    const { secret } =
      (await services.documents.get(CUSTOMER_SECRETS, SAMPLE_OWNER.id)) ??
      (await asUser(SAMPLE_OWNER.id, services, host, (context) =>
        callOperation('createCustomerSecret', {}, context),
      ));
    return secret;
  }
}
