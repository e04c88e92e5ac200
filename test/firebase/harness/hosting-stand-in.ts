import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import { TEST_PROJECT } from '../../support/backend.ts';

/** The address that the emulated functions know as theirs. */
export const HOSTING_URL = `${process.env.STORYLENS_TEST_HOSTING}`;

/** Hosting's one rewrite: every request goes to the function `web`. */
export async function startHosting() {
  const web = `http://${process.env.STORYLENS_TEST_FUNCTIONS}/${TEST_PROJECT.projectId}/us-central1/web`;
  const server = createServer((request, response) => {
    const { method, headers, url } = request;
    const passedOn = forward(web + url, { method, headers, agent: false }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
    );
    request.pipe(passedOn).on('error', () => response.destroy());
  });
  await once(server.listen(Number(new URL(HOSTING_URL).port), '127.0.0.1'), 'listening');
  return () => server.close().closeAllConnections();
}
