// The least that Node can do to answer with the same headers and bytes.
import { createServer } from 'node:http';

const { headers, body } = JSON.parse(process.env.REPLY);
const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
server.listen(0, '127.0.0.1', () => console.log(`http://127.0.0.1:${server.address().port}`));
