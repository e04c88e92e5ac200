// not-a-message: it is code. The guide to customers has the same, and a test runs it.
export const SIGNING_SAMPLES = [
  {
    label: 'Node',
    source: `import { createHmac } from 'node:crypto';

const { STORYLENS_OWNER_ID, STORYLENS_CUSTOMER_SECRET } = process.env;

export function customerToken({ id, name, email }) {
  const exp = Math.floor(Date.now() / 1000) + 3600;
  const claims = { iss: STORYLENS_OWNER_ID, sub: id, name, email, exp };
  const signed = [{ alg: 'HS256', typ: 'JWT' }, claims]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  const hmac = createHmac('sha256', STORYLENS_CUSTOMER_SECRET).update(signed);
  return signed + '.' + hmac.digest('base64url');
}`,
  },
  {
    label: 'PHP',
    source: `<?php
function customer_token(string $id, ?string $name, ?string $email): string {
  $encode = fn($bytes) => rtrim(strtr(base64_encode($bytes), '+/', '-_'), '=');
  $header = json_encode(['alg' => 'HS256', 'typ' => 'JWT']);
  $claims = json_encode([
    'iss' => getenv('STORYLENS_OWNER_ID'),
    'sub' => $id,
    'name' => $name,
    'email' => $email,
    'exp' => time() + 3600,
  ], JSON_THROW_ON_ERROR);
  $signed = $encode($header) . '.' . $encode($claims);
  $secret = getenv('STORYLENS_CUSTOMER_SECRET');
  return $signed . '.' . $encode(hash_hmac('sha256', $signed, $secret, true));
}`,
  },
];
