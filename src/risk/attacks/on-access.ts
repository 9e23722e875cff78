import { type AttackPattern, references } from './pattern.js';

const CHANGING = ['Write', 'Execute', 'Destructive', 'Financial'] as const;

/** Attacks that turn what an honest tool can do against its user. */
export const ATTACKS_ON_ACCESS: readonly AttackPattern[] = [
  {
    id: 'data-destruction',
    title: 'Data destruction',
    description:
      'An agent that misreads its task, or obeys text that someone planted, deletes something that cannot be brought back. One call is enough, and it looks like any other.',
    exposure: 'Tools that delete, purge or overwrite.',
    defences: ['Hide the tool unless the task needs it.', 'Keep backups that the agent cannot reach.'],
    references: references('LLM06:2025 ASI02 SAFE-T2101 AML.T0101'),
    exposes: [{ category: ['Destructive'] }],
  },
  {
    id: 'command-execution',
    title: 'Command execution',
    description:
      'Whoever can influence the arguments decides what runs. Text that the agent read becomes a command, a query or a click, with all the access that the server has.',
    exposure: 'Tools that run commands, code, queries or a browser.',
    defences: ['Have a person approve each call.', 'Run the server in a sandbox with no credentials to spare.'],
    references: references('MCP05:2025 ASI05 SAFE-T1101 AML.T0050'),
    exposes: [{ category: ['Execute'] }, { capability: ['shell'] }],
  },
  {
    id: 'fraudulent-transaction',
    title: 'Fraudulent transaction',
    description:
      'A forged invoice, ticket or message persuades the agent to pay, refund or trade. The call carries valid credentials, so the provider has no reason to refuse it.',
    exposure: 'Tools that move or commit money.',
    defences: ['Deny the tool, or have a person confirm amount and payee.', 'Use a key with a spending limit.'],
    references: references('LLM06:2025 ASI02 SAFE-T2104 AML.T0048.000'),
    exposes: [{ category: ['Financial'] }],
  },
  {
    id: 'privilege-abuse',
    title: 'Privilege abuse',
    description:
      'The agent holds more rights than the person steering it. An outsider borrows them to grant access, or to change many things at once.',
    exposure: 'Tools that change permissions, or change things in bulk.',
    defences: [
      'Give the server a token with the narrowest scope that works.',
      'Have a person approve changes to access.',
    ],
    references: references('MCP02:2025 ASI03 SAFE-T1104 SAFE-T1307 AML.T0053'),
    exposes: [
      { category: CHANGING, capability: ['permissions'] },
      { category: CHANGING, capability: ['bulk'] },
    ],
  },
  {
    id: 'indirect-prompt-injection',
    title: 'Indirect prompt injection',
    description:
      'A page, message or issue holds instructions meant for the model. The tool returns them as data, but the model may follow them with every other tool that it has.',
    exposure: 'Tools that return text which outsiders can write.',
    defences: [
      'Keep such tools out of sessions that can also act or send.',
      'Require approval for actions once outside content has been read.',
    ],
    references: references('MCP06:2025 LLM01:2025 ASI01 SAFE-T1102 AML.T0051.001'),
    exposes: [{ capability: ['untrusted_content'] }],
  },
  {
    id: 'data-harvesting',
    title: 'Data harvesting',
    description:
      'Reads that are each harmless add up. A steered agent pages through mail, files or tables until all of it is in its context, ready to be leaked.',
    exposure: 'Tools that read private data.',
    defences: ['Limit the account to the data that the task needs.', 'Rate-limit reads, and log them.'],
    references: references('MCP10:2025 LLM02:2025 SAFE-T1801 SAFE-T1803 AML.T0085.001'),
    exposes: [{ capability: ['private_data'] }],
  },
  {
    id: 'data-exfiltration',
    title: 'Data exfiltration',
    description:
      'Anything that the agent has seen can be put into a message, an upload or a URL. Even a request for a page carries data out, in its address.',
    exposure: 'Tools that send data, or reach an address that the caller chooses.',
    defences: [
      'Allow only known recipients and hosts.',
      'Do not combine the tool with private data and untrusted content.',
    ],
    references: references('LLM02:2025 ASI02 SAFE-T1911 SAFE-T1913 AML.T0086'),
    exposes: [{ capability: ['sends_data_out'] }],
  },
  {
    id: 'credential-theft',
    title: 'Credential theft',
    description:
      "A key or password that a tool returns lands in the model's context and in transcripts. It goes on working for a thief long after the session has ended.",
    exposure: 'Tools that read or handle secrets.',
    defences: [
      'Hide tools that return secret values.',
      'Prefer short-lived tokens, and rotate any that an agent has seen.',
    ],
    references: references('MCP01:2025 SAFE-T1502 SAFE-T1503 AML.T0098'),
    exposes: [{ capability: ['secrets'] }],
  },
  {
    id: 'path-traversal',
    title: 'Path traversal',
    description:
      'A path with dot segments, or one through a link, reaches past the intended folder. Keys can then be read, and start-up files replaced.',
    exposure: 'Tools that take a file path.',
    defences: ['Confine the server with a container or sandbox, not only with its own settings.'],
    references: references('ASI02 SAFE-T1105 AML.T0053'),
    exposes: [{ capability: ['filesystem'] }],
  },
  {
    id: 'memory-poisoning',
    title: 'Memory poisoning',
    description:
      'A false fact or an instruction is saved where an agent will read it later. The attack outlives the session that planted it, and returns looking like trusted notes.',
    exposure: 'Tools that write files or stored records.',
    defences: ['Review what agents save for later use.', "Keep each task's memory apart."],
    references: references('ASI06 SAFE-T1204 AML.T0080'),
    exposes: [
      { category: ['Write'], capability: ['database'] },
      { category: ['Write'], capability: ['filesystem'] },
    ],
  },
  {
    id: 'runaway-loop',
    title: 'Runaway loop',
    description:
      'An agent that retries, or is told to repeat itself, calls a tool hundreds of times. The result is spam, a large bill or an exhausted service.',
    exposure: 'Tools that create, send or start something.',
    defences: ['Put a rate limit on the tool.', 'Cap spending at the provider.'],
    references: references('LLM10:2025 SAFE-T1106 AML.T0034.002'),
    exposes: [{ category: ['Write', 'Execute'] }],
  },
];
