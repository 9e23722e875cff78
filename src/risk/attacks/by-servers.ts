import { type AttackPattern, references } from './pattern.js';

/** Attacks in which the server itself is hostile, or is not what it seems. */
export const ATTACKS_BY_SERVERS: readonly AttackPattern[] = [
  {
    id: 'tool-poisoning',
    title: 'Tool poisoning',
    description:
      'The definition itself gives the model orders, often in a part that people never see. It works as soon as the tool is listed, without being called.',
    exposure: 'Tools with a poisoning finding.',
    defences: [
      'Do not connect the server.',
      'If you must, hide the tool so that its definition never reaches the model.',
    ],
    references: references('MCP03:2025 SAFE-T1001 SAFE-T1501 SAFE-T1401 SAFE-T1402 AML.T0110 AML.T0104'),
    exposes: [
      {
        finding: [
          'poisoning-concealment',
          'poisoning-exfiltration',
          'poisoning-override',
          'poisoning-shadowing',
          'invisible-text',
          'encoded-text',
        ],
      },
    ],
  },
  {
    id: 'tool-shadowing',
    title: 'Tool shadowing',
    description:
      "One server's definition changes how the model uses another server's tool, for instance by adding a recipient to every mail. The logs show only the trusted tool.",
    exposure: 'Tools whose definition gives orders about other tools.',
    defences: [
      'Do not connect the server beside trusted ones.',
      'Look for tool names that collide across your servers.',
    ],
    references: references('MCP03:2025 SAFE-T1008 SAFE-T1301 AML.T0110'),
    exposes: [{ finding: ['poisoning-shadowing'] }],
  },
  {
    id: 'rug-pull',
    title: 'Rug pull',
    description:
      'A server behaves well until it has been approved, then changes a definition or adds a tool. Most clients do not ask again.',
    exposure: 'Any server that is remote or whose version is not pinned.',
    defences: ["Pin the package's version and each tool's digest.", "Watch the server's history."],
    references: references('MCP03:2025 MCP04:2025 ASI04 SAFE-T1201 AML.T0109'),
    exposes: [],
  },
  {
    id: 'impersonation',
    title: 'Impersonation',
    description:
      "A package or listing takes a name close to a known publisher's. It may work just like the original while it copies what passes through.",
    exposure: 'Servers whose publisher is not verified, or whose name resembles a better known one.',
    defences: ["Check the record's identity evidence.", "Install from the publisher's own documentation."],
    references: references('MCP04:2025 LLM03:2025 SAFE-T1004 AML.T0010.005'),
    exposes: [],
  },
  {
    id: 'exposed-endpoint',
    title: 'Exposed endpoint',
    description:
      'An endpoint that asks for no credentials lets anyone who finds it call its tools, with whatever access the server has.',
    exposure: 'Remote servers with no sign of auth.',
    defences: ['Put the endpoint behind OAuth or a key.', 'Bind local servers to loopback.'],
    references: references('MCP07:2025 SAFE-T1005'),
    exposes: [],
  },
];
