import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, test } from 'vitest';
import { PrizeCard } from './components.ts';
import { StorylensProvider } from './provider.ts';

function tokenRenderedFor(card: object) {
  const provided = { host: 'https://stories.example', customerToken: 'provided' };
  const html = renderToString(
    createElement(StorylensProvider, provided, createElement(PrizeCard, card)),
  );
  return / customer-token="(\w+)"/.exec(html)?.[1];
}

test("a widget gets its own token or the provider's, which never goes to another host", () => {
  expect(tokenRenderedFor({})).toBe('provided');
  expect(tokenRenderedFor({ customerToken: 'own' })).toBe('own');
  expect(tokenRenderedFor({ host: 'https://other.example' })).toBeUndefined();
});
