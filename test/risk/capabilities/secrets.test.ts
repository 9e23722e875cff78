import { expect, it } from 'vitest';
import { findCapabilities } from '../../../src/risk/capabilities/find.js';
import { classify } from '../../../src/risk/category/classify.js';

it.each([
  ['get_password_policy', 'Returns the password policy.', false],
  ['list_api_key_requirements', '', false],
  ['get_password', 'Returns a password, policy and owner.', true],
  ['get_policy_secret', '', true],
])('%s: "%s" reaches secrets: %s', (name, description, expected) => {
  const tool = { name, description };
  expect(findCapabilities(tool, classify(tool)).includes('secrets')).toBe(expected);
});
