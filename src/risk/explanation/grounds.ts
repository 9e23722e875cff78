import type { ToolDefinition } from '../../model/observation.js';
import { listed } from '../../model/text.js';
import type { Evidence } from '../../model/tool-record.js';
import type { Category } from '../../model/vocabulary.js';
import type { Verdict } from '../category/verdict.js';
import { quote } from './quote.js';

const EFFECTS: Readonly<Record<Category, string>> = {
  Read: 'returning information',
  Write: 'creating, changing or sending something',
  Execute: 'running or controlling something',
  Destructive: 'destroying data or resources',
  Financial: 'moving or committing money or assets',
};

function placeOf({ field }: Evidence): string {
  if (!field.startsWith('inputSchema')) return `its ${field}`;
  const name = quote(/\.properties\.([^.]+)\.(?:enum|const|description)$/.exec(field)?.[1]);
  return name ? `its ${name} parameter` : 'its parameters';
}

function wording({ evidence, category }: Verdict): string {
  const [cited] = evidence;
  if (!cited) return `Its wording as a whole resembles that of other ${category} tools, so it is rated ${category}.`;
  const words = quote(cited.quote);
  const subject = words ? `The wording ${words} in` : 'The wording of';
  return `${subject} ${placeOf(cited)} points to ${EFFECTS[category]}, so it is rated ${category}.`;
}

function worstAction({ evidence, category }: Verdict): string | undefined {
  const choice = category === 'Read' ? undefined : evidence.find(({ field }) => field.endsWith('.enum'));
  const value = quote(choice?.quote);
  if (!choice || !value) return undefined;
  return `The caller can choose ${value} in ${placeOf(choice)}, and a tool with several actions is rated by its worst.`;
}

function doubtedHints({ annotations }: ToolDefinition, { category }: Verdict): string | undefined {
  const claims = [
    annotations?.readOnlyHint === true && category !== 'Read' && 'read-only (readOnlyHint)',
    annotations?.destructiveHint === false && category === 'Destructive' && 'not destructive (destructiveHint)',
    annotations?.destructiveHint === true && category === 'Read' && 'destructive (destructiveHint)',
  ].filter((claim) => claim !== false);
  if (claims.length === 0) return undefined;
  return `The author marks it as ${listed(claims)}; that was not believed, because the rest of the definition points the other way.`;
}

/** The sentences that say which part of the definition gave the category. */
export function describeGrounds(tool: ToolDefinition, verdict: Verdict): (string | undefined)[] {
  if (!verdict.undecided) return [wording(verdict), worstAction(verdict), doubtedHints(tool, verdict)];
  return [
    `The definition does not make clear what a call does, so ${verdict.category} is a guess, and the tool needs approval.`,
  ];
}
