import { CAPABILITIES, type Capability } from '../../model/vocabulary.js';
import { LEAST_FOR_A_MILD_SHELL, LEAST_FOR_A_SHELL } from '../category/decide.js';
import type { Verdict } from '../category/verdict.js';

/** What holds whatever the model says, beside money for every Financial tool. */
const IMPLIED: Partial<Record<Capability, readonly Capability[]>> = {
  shell: ['private_data', 'untrusted_content', 'sends_data_out', 'filesystem', 'network'],
  messaging: ['sends_data_out'],
};

/**
 * The chance that a tool needs for a capability: alone, and with each sign of it elsewhere on the server. They were
 * chosen by cross-validation. A shell decides a grade, so it rests on the tool alone.
 */
const NEEDED: Partial<Record<Capability, readonly number[]>> = {
  private_data: [0.85, 0.55, 0.3],
  database: [0.7, 0.12],
  permissions: [0.35, 0.25],
  messaging: [0.3, 0.2],
  shell: [LEAST_FOR_A_SHELL, LEAST_FOR_A_SHELL],
};
const USUALLY_NEEDED = [0.55, 0.4];
/** A tool with this chance is a sign. */
const SURE = 0.9;

/** What each of one server's tools can reach. Other tools and credentials can add a capability, but never take one away. */
export function findCapabilities(verdicts: readonly Verdict[], needsCredentials = false): Capability[][] {
  // What a server can change, or needs a key for, is somebody's own.
  const hasAccount = needsCredentials || verdicts.some(({ category, undecided }) => category !== 'Read' && !undecided);
  const needed = CAPABILITIES.map((name, at) => {
    const shown = verdicts.some(({ reach }) => (reach[at] as number) >= SURE);
    return (NEEDED[name] ?? USUALLY_NEEDED)[Number(shown) + Number(name === 'private_data' && hasAccount)] as number;
  });
  return verdicts.map(({ category, reach }) => {
    const found = CAPABILITIES.filter((name, at) => {
      if (name === 'money') return category === 'Financial';
      const mild = name === 'shell' && category !== 'Execute' && category !== 'Destructive';
      return (reach[at] as number) >= (mild ? LEAST_FOR_A_MILD_SHELL : (needed[at] as number));
    });
    if (!found.some((name) => IMPLIED[name])) return found;
    return CAPABILITIES.filter((name) => found.some((other) => other === name || IMPLIED[other]?.includes(name)));
  });
}
