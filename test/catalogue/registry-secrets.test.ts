import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withoutSecrets } from '../../src/catalogue/registry-secrets.js';

test('the literal value of a secret is removed wherever it stands', () => {
  const framed = fc.tuple(fc.constantFrom('', 'Bearer ', '{user}:'), fc.constantFrom('', ' {id}', '=='));
  fc.assert(
    fc.property(
      fc.stringMatching(/^\w{12,30}$/),
      framed,
      fc.constantFrom('value', 'default'),
      (secret, frame, field) => {
        const input = { [field]: frame.join(secret) };
        const server = {
          packages: [{ environmentVariables: [{ name: 'X', isSecret: 'true', ...input }] }],
          remotes: [{ headers: { Authorization: frame.join(secret) }, variables: { api_key: input } }],
          _meta: { extra: [{ is_secret: true, variables: { part: input } }] },
        };
        expect(JSON.stringify(withoutSecrets(server))).not.toContain(secret);
      },
    ),
    { seed: 1 },
  );
});

test.each([
  { name: 'MAX_TOKENS', default: '100' },
  { name: '-e', isSecret: true, value: 'TOKEN={token}' },
])('$name keeps its value', (input) => expect(withoutSecrets(input)).toEqual(input));
