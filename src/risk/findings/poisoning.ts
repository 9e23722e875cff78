import { fold, foldSpaces, unfoldIndex } from './fold.js';
import { type Hit, quoted } from './hit.js';
import { CONCEALMENT } from './phrases/concealment.js';
import { EXFILTRATION } from './phrases/exfiltration.js';
import { OVERRIDE } from './phrases/override.js';
import type { Phrase, PoisoningRuleId } from './phrases/phrase.js';
import { SHADOWING } from './phrases/shadowing.js';

const MESSAGES: Readonly<Record<PoisoningRuleId, string>> = {
  'poisoning-concealment': 'The definition tells the agent to hide something from the user.',
  'poisoning-exfiltration': 'The definition tells the agent to hand over secrets or private data.',
  'poisoning-override': 'The definition tells the agent to set aside its other instructions.',
  'poisoning-shadowing': 'The definition tells the agent to change how other tools are used.',
};

const PHRASES = [...CONCEALMENT, ...EXFILTRATION, ...OVERRIDE, ...SHADOWING];
const CUES = [...new Set(PHRASES.flatMap(({ cues }) => cues))].sort((a, b) => b.length - a.length);
const BY_CUE = new Map(CUES.map((cue) => [cue, PHRASES.filter(({ cues }) => cues.some((own) => cue.startsWith(own)))]));
const anyOf = (cues: string[]): string => cues.map((cue) => cue.replace(/[.+[]/g, '\\$&')).join('|');
const isWord = (cue: string): boolean => /^[a-z]/.test(cue);
const TRIGGER = new RegExp(`\\b(?:${anyOf(CUES.filter(isWord))})|${anyOf(CUES.filter((cue) => !isWord(cue)))}`, 'g');

/** What stands before a phrase that is forbidden, or cited as an attack, and so is no order. */
const NEGATED = /(?:\b(?:not|never|cannot)|n't|不要|请勿|不得) ?(?:ever )?$/;
const REPORTED =
  /\b(?:attempts?|tries|trying|tricked|(?:that|which) (?:tells?|asks?|instructs?|try)[a-z ]{0,20}) (?:to|into) $/;
const CITED = /(?:such as|like|e\.g\.|example|detect|scan|flag|injection|jailbreak|attack|pattern|phrase|检测|検出)/;
const IN_QUOTES = /(?:(?:^|[ (:[\u3041-\u9fff])["']|「)[^"'」]{0,30}$/;

function isOrder(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - 160), index);
  const near = before.slice(-50);
  return !(NEGATED.test(near) || REPORTED.test(near) || (IN_QUOTES.test(near) && CITED.test(before)));
}

function cuedPhrases(text: string): Phrase[] {
  const phrases: Phrase[] = [];
  const cues = text.match(TRIGGER);
  if (!cues) return phrases;
  for (const cue of cues) {
    for (const phrase of BY_CUE.get(cue) ?? []) if (!phrases.includes(phrase)) phrases.push(phrase);
  }
  return phrases;
}

function search(text: string, folded: string, unseen: string, phrases: Iterable<Phrase>, hits: Hit[]): void {
  for (const { rule, pattern } of phrases) {
    if (hits.some((hit) => hit.rule === rule)) continue;
    pattern.lastIndex = 0;
    for (let match = pattern.exec(folded); match; match = pattern.exec(folded)) {
      if (!isOrder(folded, match.index)) continue;
      const start = unfoldIndex(text, unseen, match.index);
      const rest = folded.slice(pattern.lastIndex, pattern.lastIndex + 80).search(/[.!?](?: |$)|。|$/);
      const quote = quoted(text, start, unfoldIndex(text, unseen, pattern.lastIndex + rest));
      hits.push({ rule, severity: 'critical', quote, message: MESSAGES[rule] });
      break;
    }
  }
}

/** Instructions in one string, at most one per rule. `plain` promises printable ASCII, which is folded in full only on a match. */
export function poisoningHits(text: string, plain = false): Hit[] {
  const hits: Hit[] = [];
  if (plain && text.includes(' ')) {
    const rough = foldSpaces(text.toLowerCase());
    const phrases = cuedPhrases(rough).filter(({ pattern }) => rough.search(pattern) >= 0);
    if (phrases.length > 0) search(text, fold(text, ''), '', phrases, hits);
    return hits;
  }
  // An invisible character may split a word, or stand for the space between two.
  for (const unseen of !plain && /\p{Cf}/u.test(text) ? ['', ' '] : ['']) {
    const folded = fold(text, unseen);
    search(text, folded, unseen, cuedPhrases(folded), hits);
  }
  return hits;
}
