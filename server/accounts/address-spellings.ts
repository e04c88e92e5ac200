import { domainToASCII, domainToUnicode } from 'node:url';

// `bo@müller.example` is also `bo@xn--mller-kva.example`, and browsers differ in which they send.
// An address is stored as it came, and looked up under each spelling.

/** The given spelling first. Most addresses, and all phone numbers, have no other. */
export function spellingsOf(address: string): string[] {
  return [...new Set([address, asciiSpelling(address), respelled(address, domainToUnicode)])];
}

/** The same for all of them. */
export function asciiSpelling(address: string): string {
  return respelled(address, domainToASCII);
}

function respelled(address: string, spell: (domain: string) => string): string {
  return address.replace(/(?<=@).+/, (domain) => spell(domain) || domain);
}
