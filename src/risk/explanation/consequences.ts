import { listed } from '../../model/text.js';
import type { Capability, Category } from '../../model/vocabulary.js';
import type { Verdict } from '../category/verdict.js';
import { isInfrastructure } from '../score.js';
import { stated } from './statements.js';

const SPEAKS_OF_UNDOING = /undo|restor|recover|revers|revert|trash|backup|roll ?back|undrop|恢复|復元|복구/i;
const PUTS_AWAY = /^(?:archive|move|trash|delete|remove|disable|deactivate)$/;
const DEPENDENTS = /\bcascad(?:ing|es) to ((?:[a-z]{3,20}s, ){0,5}(?:[a-z]{3,20}s )?(?:and )?[a-z]{3,20}s)\./;
const OTHER_SCRIPT = /^[^a-z]{0,40}[^\0-\u024f\u2000-\u2bff\ud800-\uffff]/;

const SCREEN = /browser|playwright|puppeteer|selenium|mouse|keyboard|click|swipe|desktop|simulator|web ?page/i;

/** A capability, or a test of the words for what the tool acts on. */
type Stakes = readonly (readonly [Capability | ((target: string) => boolean) | undefined, string])[];

/** The first that fits is said. */
const STAKES: Readonly<Record<Category, Stakes>> = {
  Read: [
    ['secrets', 'Credentials can reach the model and its logs'],
    ['private_data', 'Private data reaches the model'],
    ['untrusted_content', 'Text from strangers reaches the model and may steer it'],
  ],
  Write: [
    ['permissions', 'Someone can gain or lose access'],
    ['secrets', 'Credentials can be changed or exposed'],
    ['messaging', 'Other people can see what it sends'],
    ['sends_data_out', 'Data can leave for a place that the agent chooses'],
    ['filesystem', 'Files on the machine can change'],
    [undefined, 'The effect outlasts the conversation'],
  ],
  Execute: [
    ['database', 'Any data that its database role can reach can be changed or lost'],
    [isInfrastructure, 'Running services can be changed or stopped'],
    [(target) => SCREEN.test(target), 'It can do what a person at that screen could, in any account that is signed in'],
    [undefined, 'Whatever it starts or controls can have lasting effects'],
  ],
  Destructive: [
    ['permissions', 'People or programs can lose access'],
    ['secrets', 'Whatever relies on those credentials can be locked out'],
    [isInfrastructure, 'Running services and their data can be lost'],
    ['filesystem', 'Files can be lost'],
    ['database', 'Stored records can be lost'],
    [undefined, 'What it removes or replaces can be lost'],
  ],
  Financial: [[undefined, 'Real money or assets can be spent or committed']],
};

/** What is lost or spent, and how widely. `target` names what the tool acts on. */
export function describeStake(
  target: string,
  description: string,
  { category, undecided }: Verdict,
  capabilities: readonly Capability[],
): string | undefined {
  if (category !== 'Read' && capabilities.includes('shell'))
    return 'Anything that the server can reach can be read, changed or destroyed.';
  const stake = STAKES[category].find(
    ([needs]) => !needs || (typeof needs === 'function' ? needs(target) : capabilities.includes(needs)),
  )?.[1];
  if (undecided || !stake) return undefined;
  const destroys = category === 'Destructive';
  const final = destroys && stated(description, 'final') ? ' for good' : '';
  if (destroys && stated(description, 'cascade')) return `${stake}${final}, along with what depends on it.`;
  return `${stake}${final}${capabilities.includes('bulk') ? ', and one call can reach many items' : ''}.`;
}

/** Says only what the description supports: silence about undoing is reported as silence. */
export function describeUndoing(description: string, verdict: Verdict): string | undefined {
  const { category, verb = '' } = verdict;
  if (category === 'Read' || category === 'Execute') return undefined;
  // "A snapshot that can be restored" says nothing about undoing the call that made it.
  if (category === 'Write' && !PUTS_AWAY.test(verb)) return undefined;
  const back = stated(description, 'recoverable');
  const final = category === 'Write' && !back ? undefined : stated(description, 'final');
  if (final && back) return `The description speaks of both a final effect ("${final}") and a way back ("${back}").`;
  if (final) return `The description indicates that this cannot be undone ("${final}").`;
  if (back) return `The description suggests that this can be undone ("${back}").`;
  if (category !== 'Destructive' || description === '') return undefined;
  // Absence can be claimed only of text that these patterns can read.
  if (SPEAKS_OF_UNDOING.test(description) || OTHER_SCRIPT.test(description)) return undefined;
  return `${verdict.description === 'cut-off' ? 'What there is of the' : 'The'} description mentions no way to undo this.`;
}

export function describeReach(
  description: string,
  category: Category,
  capabilities: readonly Capability[],
): string | undefined {
  const cascade = category === 'Destructive' && stated(description, 'cascade');
  const dependents = cascade && DEPENDENTS.exec(description)?.[1]?.split(/,? and |, /);
  if (dependents) return `The effect cascades to ${listed(dependents, 7)}, so one call can reach many items.`;
  if (cascade)
    return `The effect can cascade to related or nested items ("${cascade}"), so one call can reach many of them.`;
  if (!capabilities.includes('bulk')) return undefined;
  return `One call can ${category === 'Read' ? 'return' : 'affect'} many items at once.`;
}
