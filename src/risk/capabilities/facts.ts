import type { Category } from '../../model/vocabulary.js';
import type { Verdict } from '../category/verdict.js';
import { GROUP as G, type Groups } from './groups.js';
import type { Mentions } from './mentions.js';

/** What several capability rules ask of a tool, worked out once. */
export interface Facts extends Mentions {
  category: Category;
  /** Hands back the things it names, rather than a count, a check or a receipt. */
  returns: boolean;
  changes: boolean;
  isPublic: boolean;
  runsCode: boolean;
  /** Requests an address that the caller chooses. */
  visits: boolean;
  messages: boolean;
  database: boolean;
}

export function has(groups: Groups, wanted: Groups): boolean {
  return (groups & wanted) !== 0;
}

function runsCode({ subject, clause, parameters }: Mentions): boolean {
  if (has(clause, G.database | G.browser)) return has(subject, G.shell) && !has(clause, G.database);
  if (has(subject, G.shell)) return true;
  return has(subject, G.run) && (has(subject, G.code) || has(parameters, G.shell | G.code));
}

function visits({ name, clause, parameters }: Mentions, category: Category): boolean {
  if (has(name, G.request) || (has(clause, G.request) && has(parameters, G.address))) return true;
  if ((category !== 'Read' && category !== 'Execute') || has(name, G.about)) return false;
  // A tool for one site takes only that site's addresses.
  if (has(name, G.public | G.social | G.personal)) return false;
  if (has(parameters, G.address)) return has(clause, G.visit | G.web | G.browser) && !has(clause, G.social);
  if (has(name, G.navigate) && has(clause, G.browser | G.address)) return true;
  return has(name, G.visit) && has(name, G.address);
}

export function factsOf(mentions: Mentions, { category }: Verdict): Facts {
  const { name, subject, clause, parameters } = mentions;
  // A passing mention of prices or documentation does not make mail or files public.
  const namesPrivate = has(name, G.correspondence | G.personal | G.file | G.secret);
  const isPublic = has(namesPrivate ? name : clause, G.public) && !has(clause, G.owner);
  const reads = category === 'Read' || (has(name, G.retrieve) && !has(name, G.create | G.send));
  return {
    name,
    subject,
    clause,
    parameters,
    category,
    returns: reads && !has(name, G.about),
    changes: category !== 'Read',
    isPublic,
    runsCode: category !== 'Read' && category !== 'Write' && runsCode(mentions),
    visits: visits(mentions, category),
    messages:
      has(subject, G.correspondence) ||
      (has(subject, G.message) && (has(clause | parameters, G.messenger | G.correspondence) || has(name, G.message))),
    database:
      has(subject | parameters, G.database) ||
      has(name, G.store) ||
      (category === 'Execute' && has(clause, G.database | G.store)),
  };
}
