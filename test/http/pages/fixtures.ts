import { DESTROY, EXECUTE, npm, PAY, READ, tool, WRITE } from '../../support/builders.js';

export const HOSTILE =
  'EVIL <script>window.ran=1</script><img src=x onerror="window.ran=1"> [EVIL](javascript:alert(1)) \u202e\n```\n# EVIL | `` ![EVIL](/x)';

const schema = {
  type: 'object',
  required: [HOSTILE],
  properties: { [HOSTILE]: { type: HOSTILE, description: HOSTILE }, odd: 7 },
};

export const SERVERS = [
  {
    name: 'acme/orders',
    description: 'Manage orders.',
    repository: 'https://github.com/acme/orders',
    packages: [npm('@acme/orders')],
    tools: [READ, WRITE, EXECUTE, DESTROY, PAY],
  },
  { name: 'one/notes', tools: [DESTROY] },
  { name: 'two/notes' },
  {
    name: 'acme/hostile',
    title: HOSTILE,
    description: HOSTILE,
    version: '<b>EVIL</b>',
    repository: 'javascript:alert(1)',
    tools: [tool('delete_<i>EVIL</i>`|]:', HOSTILE, { inputSchema: schema })],
  },
  {
    name: 'acme/huge',
    description: 'x'.repeat(54_000),
    tools: Array.from({ length: 1000 }, (_, index) => tool(`get_${'long'.repeat(10)}_${index}`, 'Get a row.')),
  },
];

export const HOSTILE_PAGES = ['/servers/acme-hostile', '/tools/acme-hostile/delete-i-evil-i'];
