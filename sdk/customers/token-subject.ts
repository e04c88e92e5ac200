export interface TokenSubject {
  ownerId: string;
  customerId: string;
}

/**
 * Whom a token is about, unchecked. It serves only to tell one customer from the next. What cannot
 * be read is nobody's, and the server says what is wrong with it.
 */
export function subjectOf(token: string): TokenSubject {
  try {
    const payload = `${token.split('.')[1]}`.replaceAll('-', '+').replaceAll('_', '/');
    const bytes = Uint8Array.from(atob(payload), (character) => character.charCodeAt(0));
    const { iss, sub } = JSON.parse(new TextDecoder().decode(bytes));
    return { ownerId: iss.toLowerCase(), customerId: `${sub}` };
  } catch {
    return { ownerId: '', customerId: token };
  }
}
