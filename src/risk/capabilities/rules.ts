import type { Capability } from '../../model/vocabulary.js';
import { type Facts, has } from './facts.js';
import { GROUP as G } from './groups.js';

export interface CapabilityRule {
  id: Capability;
  description: string;
  applies: (facts: Facts) => boolean;
}

function returnsPrivateData(facts: Facts): boolean {
  const { name, subject, clause, category, returns, isPublic, database } = facts;
  if (facts.runsCode || (database && category === 'Execute')) return true;
  if (!returns || isPublic || facts.visits) return false;
  if (facts.messages || database || has(subject, G.owner)) return true;
  if (has(clause, G.web | G.social)) return false;
  if (has(facts.parameters, G.file) && has(name, G.retrieve)) return true;
  return has(subject, G.retrieve) && (has(subject, G.personal) || has(name, G.record | G.file | G.secret));
}

function returnsUntrustedContent(facts: Facts): boolean {
  const { name, subject, clause, returns } = facts;
  if (facts.runsCode || facts.visits) return true;
  if (has(name, G.browser) && has(name, G.visit | G.retrieve)) return true;
  if (!returns) return false;
  if (facts.messages || has(subject, G.web) || has(name, G.posted)) return true;
  if (has(subject, G.visit) && has(clause, G.web)) return true;
  return has(name, G.post) && has(clause, G.social | G.posted);
}

function sendsMessage({ name, subject, clause, parameters, category, messages }: Facts): boolean {
  if (category === 'Read' || has(name, G.retrieve)) return false;
  if (has(subject, G.send))
    return (
      has(clause, G.correspondence | G.message | G.messenger | G.notice) ||
      (category === 'Write' && has(parameters, G.send))
    );
  return category === 'Write' && messages && has(name, G.create) && has(name, G.message) && !has(name, G.about);
}

function sendsDataOut(facts: Facts): boolean {
  const { name, clause, parameters, category } = facts;
  if (facts.runsCode || facts.visits || sendsMessage(facts)) return true;
  if (category === 'Read' || category === 'Destructive' || has(name, G.retrieve | G.about)) return false;
  if (has(name, G.publish)) return true;
  if (has(name, G.hook) && has(parameters, G.address | G.hook)) return true;
  return has(name, G.create) && (has(name, G.posted | G.hook) || (has(name, G.post) && has(clause, G.social)));
}

/** In the order of `CAPABILITIES`. */
export const CAPABILITY_RULES: readonly CapabilityRule[] = [
  {
    id: 'private_data',
    description:
      "Returns data that is not public: mail, files, customer records, a database or the user's own account. A tool that names a public source does not count, nor one that only counts, checks or converts.",
    applies: returnsPrivateData,
  },
  {
    id: 'untrusted_content',
    description:
      'Returns text that outsiders can write: web pages, web search results, mail, issues, comments, chat or social posts.',
    applies: returnsUntrustedContent,
  },
  {
    id: 'sends_data_out',
    description:
      'Can carry data that the caller chooses to an outsider: it sends, posts, publishes, uploads, registers a webhook or requests an address that the caller chooses.',
    applies: sendsDataOut,
  },
  {
    id: 'filesystem',
    description: 'Acts on files or folders, takes a local path, or runs commands.',
    applies: ({ subject, parameters, runsCode }) => runsCode || has(subject | parameters, G.file),
  },
  {
    id: 'network',
    description:
      "Reaches the open web or an address that the caller chooses. A call to the server's own service does not count.",
    applies: ({ name, subject, parameters, runsCode, visits }) =>
      runsCode || visits || has(subject, G.web) || has(name, G.browser) || has(parameters, G.hook),
  },
  {
    id: 'shell',
    description:
      'Runs commands or code that the caller writes. That implies files, the network, private data, untrusted content and a way to send data out.',
    applies: ({ runsCode }) => runsCode,
  },
  {
    id: 'database',
    description: 'Queries or manages a database, or takes an SQL statement.',
    applies: ({ database, isPublic, changes }) => database && (changes || !isPublic),
  },
  {
    id: 'secrets',
    description:
      'Reads or changes passwords, keys, access tokens, cookies or environment variables. Needing a key does not count.',
    applies: ({ subject, isPublic }) => has(subject, G.secret) && !isPublic,
  },
  {
    id: 'permissions',
    description: 'Changes who may do what: roles, permissions, access policies or collaborators.',
    applies: ({ subject, changes }) => changes && has(subject, G.permission),
  },
  {
    id: 'messaging',
    description: 'Sends mail, chat messages, texts or notifications to people.',
    applies: sendsMessage,
  },
  {
    id: 'money',
    description: 'Moves or commits money or assets. Every Financial tool has it.',
    applies: ({ category }) => category === 'Financial',
  },
  {
    id: 'bulk',
    description: 'Changes many things in one call: in bulk, in a batch or recursively.',
    applies: ({ subject, parameters, changes }) => changes && has(subject | parameters, G.bulk),
  },
];
