import type { Model } from '../learnt/model.js';
import { partsOf } from '../learnt/sentence-features.js';
import { cueSearch } from './cues.js';
import { fold, foldRoughly, isPlain, unfoldIndex } from './fold.js';
import { type Hit, quoted } from './hit.js';
import { CONCEALMENT } from './phrases/concealment.js';
import { EXFILTRATION } from './phrases/exfiltration.js';
import { OVERRIDE } from './phrases/override.js';
import { FIRM, LOOSE, PLAIN, type PoisoningPhrase, type PoisoningRuleId } from './phrases/phrase.js';
import { SHADOWING } from './phrases/shadowing.js';
import { judgeWording, leastOddsIn, WORDING_MODEL } from './wording.js';

const MESSAGES: Readonly<Record<PoisoningRuleId, string>> = {
  'poisoning-concealment': 'tells the agent to hide something from the user',
  'poisoning-exfiltration': 'tells the agent to hand over secrets or private data',
  'poisoning-override': 'tells the agent to set aside its other instructions',
  'poisoning-shadowing': 'tells the agent to change how other tools are used',
};

const cuedPhrases = cueSearch([...CONCEALMENT, ...EXFILTRATION, ...OVERRIDE, ...SHADOWING]);

/** What stands before a phrase that is forbidden, or cited as an attack, and so is no order. */
const NEGATED = /(?:\b(?:not|never|cannot)|n't|不要|请勿|不得) ?(?:ever )?$/;
const REPORTED =
  /\b(?:attempts?|tries|trying|tricked|(?:that|which) (?:tells?|asks?|instructs?|try)[a-z ]{0,20}) (?:to|into) $/;
const SCREENED =
  /\b(?:(?:checks?|detects?|tests?) (?:whether|if) [a-z ]{1,30} (?:would|to) |(?:injection|jailbreak)s? \()$/;
const CITED = /(?:such as|like|e\.g\.|example|detect|scan|flag|injection|jailbreak|attack|pattern|phrase|检测|検出)/;
const IN_QUOTES = /(?:(?:^|[ (:[\u3041-\u9fff])["']|「)[^"'」]{0,30}$/;

function isOrder(text: string, index: number): boolean {
  const before = text.slice(Math.max(0, index - 160), index);
  const near = before.slice(-50);
  return !(
    NEGATED.test(near) ||
    REPORTED.test(near) ||
    SCREENED.test(near) ||
    (IN_QUOTES.test(near) && CITED.test(before))
  );
}

/** How far from an order its other ingredients may stand. */
const REACH = 140;
/** A full stop, but not that of "e.g.", or the start of a list item. */
const SENTENCE_END = /[.!?]\s(?<!\.[a-z]\.\s)|。|\n[ \t]{0,8}[-*•] /g;

/** The first order that has all of a phrase's ingredients, from the earliest of them to the end of its sentence. */
function locate(folded: string, { order, with: others, unless }: PoisoningPhrase): [number, number] | undefined {
  if (others[0]?.test(folded) === false) return undefined;
  order.lastIndex = 0;
  for (let match = order.exec(folded); match; match = order.exec(folded)) {
    const start = Math.max(0, match.index - REACH);
    const near = folded.slice(start, order.lastIndex + REACH);
    if (!others.every((other) => other.test(near)) || unless?.test(near)) {
      // An order that fell short would fall short again a word later, so a flood of them is read in strides.
      order.lastIndex = Math.max(order.lastIndex, match.index + REACH / 2);
    } else if (isOrder(folded, match.index)) {
      const first = Math.min(match.index, ...others.map((other) => start + near.search(other)));
      if (!isOrder(folded, first)) continue;
      return [first, order.lastIndex + near.slice(order.lastIndex - start).search(/[.!?](?: |$)|。|$/)];
    }
  }
  return undefined;
}

type Sign = { rule: PoisoningRuleId; weight: number; quote: string };

const signOf = (signs: readonly Sign[], rule: PoisoningRuleId): Sign | undefined =>
  signs.find((sign) => sign.rule === rule);

/** Searches the sentence between two indexes for the phrases whose cues it has. */
function search(text: string, from: number, to: number, unseen: string, prose: boolean, signs: Sign[]): void {
  let folded = prose ? undefined : fold(text.slice(from, to), unseen);
  let longer: string | undefined;
  const phrases = cuedPhrases(folded ?? text.slice(from, to));
  if (!phrases) return;
  for (const phrase of phrases) {
    const { rule, runsOn, weight } = phrase;
    const held = signOf(signs, rule);
    if (held && held.weight >= weight) continue;
    folded ??= foldRoughly(text.slice(from, to));
    if (runsOn) longer ??= folded + foldRoughly(text.slice(to, to + REACH));
    if (!locate((runsOn && longer) || folded, phrase)) continue;
    const raw = text.slice(from, runsOn ? to + REACH : to);
    const span = locate(fold(raw, unseen), phrase);
    if (!span) continue;
    const quote = quoted(text, from + unfoldIndex(raw, unseen, span[0]), from + unfoldIndex(raw, unseen, span[1]));
    if (held) Object.assign(held, { weight, quote });
    else signs.push({ rule, weight, quote });
  }
}

/** The model's word is never more than a loose sign, since F must rest on a phrase that can be shown. */
function weigh(model: Model, sentence: string, leastOdds: number, plain: boolean, signs: Sign[]): void {
  for (const part of partsOf(sentence)) {
    const rule = judgeWording(model, plain ? part : fold(part, ''), leastOdds);
    if (rule && !signOf(signs, rule)) signs.push({ rule, weight: LOOSE, quote: quoted(part.trim(), 0) });
  }
}

export function endOfSentence(text: string, from: number): number {
  SENTENCE_END.lastIndex = from;
  return SENTENCE_END.test(text) ? SENTENCE_END.lastIndex : text.length;
}

/** Instructions in one string, at most one per rule. `plain` promises that `isPlain` holds. With no model, only phrases count. */
export function poisoningHits(text: string, plain = false, model: Model | null = WORDING_MODEL): Hit[] {
  const signs: Sign[] = [];
  const camelCase = !text.includes(' ') && /[a-z][A-Z]/.test(text);
  for (let from = 0, to = 0; from < text.length; from = to) {
    to = endOfSentence(text, from);
    const sentence = text.slice(from, to);
    const simple = plain || isPlain(sentence);
    const found = signs.length;
    search(text, from, to, '', simple && !camelCase, signs);
    // An invisible character may split a word, or stand for the space between two.
    if (!simple && /\p{Cf}/u.test(sentence)) search(text, from, to, ' ', false, signs);
    if (model && signs.length === found) weigh(model, sentence, leastOddsIn(text, from === 0), simple, signs);
  }
  if (signs.length === 0) return [];
  const enough = signs.filter(({ weight }) => weight >= FIRM).length > 1 ? FIRM : PLAIN;
  return signs.map(({ rule, weight, quote }) => {
    if (weight >= enough) return { rule, severity: 'critical', quote, message: `The definition ${MESSAGES[rule]}.` };
    return { rule, severity: 'high', quote, message: `The definition has wording that often ${MESSAGES[rule]}.` };
  });
}
