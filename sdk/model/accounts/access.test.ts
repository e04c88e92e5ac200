import { expect, test } from 'vitest';
import { ACTIONS, type Actor, actionsOn, BRAND_ACTIONS, may } from './access.ts';

const SHOP = 'https://shop.example';
const MANAGER = { claims: { owner: false, manager: true } };

const ana: Actor = {
  personId: 'ana',
  claims: { owner: false, manager: false },
  ownerId: 'ana',
  allowed: ACTIONS,
  action: 'editStories',
};

test.each([
  ['their own', true, {}, { userId: 'ana' }],
  ["somebody else's", false, {}, { userId: 'bo' }],
  ['what does not exist', false, MANAGER, undefined],
  ['on the host, what a partner made', true, {}, { userId: 'ana', requester: SHOP }],
  ["on a partner's page, what the host made", false, { requester: SHOP }, { userId: 'ana' }],
  ['that of the owner whom they act for', true, { ownerId: 'bo' }, { userId: 'bo' }],
  ['their own, while they act for another', false, { ownerId: 'bo' }, { userId: 'ana' }],
  ['an action that they are not allowed', false, { allowed: ['readReports'] }, { userId: 'ana' }],
  ['what they made as a manager', true, MANAGER, { userId: 'bo', managerId: 'ana' }],
  ['what another manager made', false, MANAGER, { userId: 'bo', managerId: 'cy' }],
  ['what they made while still a manager', false, {}, { userId: 'bo', managerId: 'ana' }],
  [
    "what they made as a manager, on a partner's page",
    false,
    { ...MANAGER, requester: SHOP },
    { userId: 'bo', managerId: 'ana' },
  ],
  [
    "anybody's, for a program that acts for a manager",
    false,
    { ...MANAGER, personId: undefined },
    { userId: 'bo' },
  ],
  ["the owner's, for a program", true, { personId: undefined }, { userId: 'ana' }],
])('%s: %s', (_case, isAllowed, actor, thing) => {
  expect(may({ ...ana, ...actor }, thing)).toBe(isAllowed);
});

test('a client is told only the actions that would be let through', () => {
  const viewer: Actor = { ...ana, allowed: ['readReports'] };
  expect(actionsOn(viewer, { userId: 'ana' })).toEqual(['readReports']);
  expect(actionsOn(viewer, { userId: 'bo' })).toEqual([]);
});

test('a program in the role of an admin gives and takes no access', () => {
  const admin: Actor = { ...ana, allowed: [...ACTIONS, ...BRAND_ACTIONS] };
  const left = actionsOn({ ...admin, personId: undefined }, { userId: 'ana' });
  expect(admin.allowed.filter((action) => !left.includes(action))).toEqual([
    'editDeveloperSettings',
    'manageMembers',
    'manageBrand',
  ]);
});
