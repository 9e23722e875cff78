import fc from 'fast-check';
import type { Policy } from '../../src/model/policy.js';

const NAMES = [
  'get',
  'GET',
  'a_b',
  'a.b',
  'a b',
  'b__get',
  '*',
  'a*',
  '',
  '__proto__',
  'constructor',
  'no',
  '"',
  "'",
  '\\',
  'a\nb',
  '\0',
  '\ud800',
  '\ufffd',
  'é😀',
  'x:y)',
  '"] || true || ["',
  `${'x'.repeat(40)}1${'x'.repeat(40)}`,
  `${'x'.repeat(40)}2${'x'.repeat(40)}`,
];
const ALIASES = ['shop', 'shop', 'a', 'a__b', 'a_b', 'my shop', '*', '"\\', '__proto__', 'mcp_x', 'y'.repeat(30)];

const name = fc.constantFrom(...NAMES);
const action = fc.constantFrom('allow', 'deny', 'require_approval');
const policy: fc.Arbitrary<Policy> = fc.record({
  version: fc.constant('1'),
  default: action,
  hide: fc.array(name, { maxLength: 2 }),
  tools: fc.array(fc.tuple(name, fc.record({ action })), { maxLength: 6 }).map(Object.fromEntries),
});

export const stacks = fc.array(fc.record({ alias: fc.constantFrom(...ALIASES), policy }), {
  minLength: 1,
  maxLength: 2,
});

/** Every tool that the policy names, and one that it does not. */
export const callsOf = ({ hide = [], tools = {} }: Policy) => [...hide, ...Object.keys(tools), 'later'];

export const SHOP: Policy = {
  version: '1',
  default: 'deny',
  hide: ['delete_order'],
  tools: {
    get_order: { action: 'allow', rate_limit: { max: 1, window: 60 } },
    refund_order: { action: 'require_approval' },
  },
};
