import fc from 'fast-check';
import { expect, it } from 'vitest';
import { refresh } from '../../../scripts/refresh-starter/refresh.js';
import { toolFacts } from '../../../scripts/refresh-starter/tool-facts.js';

it('keeps names, types, action enums and boolean hints', () => {
  const tool = {
    name: 'manage_tabs',
    description: 'Manages tabs.',
    inputSchema: {
      type: 'object',
      $defs: { verb: { type: 'string', enum: ['list', 'delete', 'a whole sentence'] } },
      properties: {
        action: { $ref: '#/$defs/verb' },
        colour: { type: 'string', enum: ['red'], default: 'red' },
        description: { type: ['string', 'null'], title: 'Description' },
        again: { $ref: '#/properties/again' },
      },
      required: ['action'],
    },
    annotations: { title: 'Tabs', readOnlyHint: false, destructiveHint: 'yes' },
  };
  expect(toolFacts(tool)).toEqual({
    name: 'manage_tabs',
    inputSchema: {
      type: 'object',
      properties: {
        action: { type: 'string', enum: ['list', 'delete'] },
        colour: { type: 'string' },
        description: { type: ['string', 'null'] },
        again: {},
      },
      required: ['action'],
    },
    annotations: { readOnlyHint: false },
  });
});

it('lets no sentence through, wherever it stands', () => {
  const sentence = fc.constant('Their own words.');
  const key = fc.constantFrom(
    ...'type enum const items anyOf properties required action description default x-new'.split(' '),
    'Their own words.',
  );
  const { object } = fc.letrec((tie) => ({
    value: fc.oneof({ maxDepth: 4 }, sentence, tie('object'), fc.array(tie('value'), { maxLength: 2 })),
    object: fc.dictionary(key, tie('value'), { maxKeys: 5 }),
  }));
  fc.assert(
    fc.property(object, (hostile) => {
      const facts = toolFacts({ ...hostile, name: 'a', inputSchema: hostile, annotations: hostile });
      expect(JSON.stringify(facts)).not.toContain('Their');
    }),
    { seed: 1, numRuns: 300 },
  );
});

it('keeps the earlier facts of a package whose scan fails or is cut short', async () => {
  const names = ['listed', 'incomplete', 'crashed', 'refused'];
  const servers = names.map((name) => ({ package: name, secrets: [], args: [] }));
  const earlier = new Map(names.map((name) => [name, { package: name, version: '1.0.0' }]));
  const { facts, failures } = await refresh(servers, earlier, async ({ package: outcome }) => {
    if (outcome === 'refused') throw new Error('No sandbox.');
    const found = { version: '2.0.0', packages: [{ version: '2.0.0' }] };
    return { report: { outcome, detail: '' }, toolList: { tools: [{ name: 'get_note' }] }, facts: found };
  });
  expect(names.map((name) => facts.get(name).version)).toEqual(['2.0.0', '1.0.0', '1.0.0', '1.0.0']);
  expect([...failures.keys()].sort()).toEqual(['crashed', 'incomplete', 'refused']);
});
