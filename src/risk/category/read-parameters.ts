import { ACTION_PARAMETERS } from './lexicon/grammar.js';
import { type DefinitionContext, isWeak } from './meaning.js';
import { isSwitch, type Parameter } from './parameters.js';
import { objectAfter, type Passage, plainSignal, type Signal, verbSignals } from './signal.js';
import { splitWords, type Word } from './words.js';

const COMMAND_PARAMETER =
  /^(?:commands?|cmd|script|code|sql|statement|cypher|(?:javascript|js|python|lua|bash|powershell|shell)(?:_?(?:code|script|command))?)$/i;

/** Code is as often only checked or stored, but this is run. */
const SHELL_PARAMETER = /^(?:(?:shell|bash|powershell)_?command|powershell)$/i;

export function isSelector(name: string): boolean {
  const lower = name.toLowerCase();
  return ACTION_PARAMETERS.has(lower) || /^(?:action|operation|http)_?(?:type|name|method)$/.test(lower);
}

/** Each value of an enum is a small name of its own. A bare verb acts on the tool's `subject`. */
function choiceSignals(
  field: string,
  values: readonly unknown[],
  subject: readonly Word[],
  context: DefinitionContext,
): Signal[] {
  return values.flatMap((text) => {
    if (typeof text !== 'string' || text.length > 80) return [];
    const words = splitWords(text);
    const verbs = words.filter((word) => word.form === 'base' && word.sense);
    const verb = verbs.find((word) => word.sense && !isWeak(word.sense)) ?? verbs[0];
    if (!verb || words[0]?.grammar === 'negation') return [];
    const object = objectAfter(words, words.indexOf(verb));
    const source = { rule: 'action-parameter', place: 'choice' } as const;
    const signals = verbSignals(source, { field, text, words }, verb, object.length > 0 ? object : subject, context);
    for (const signal of signals) signal.quote = text;
    return signals;
  });
}

/** Without an enum, the choices are often listed in the parameter's description. */
function listedSignals(field: string, text: string, context: DefinitionContext): Signal[] {
  const words = splitWords(text);
  const seen = new Set<string>();
  return words.flatMap((word, index) => {
    const quoted = `'"\``.includes(text[word.start - 1] ?? ' ');
    const listed =
      quoted || (index > 0 && word.gap !== 'space' && word.gap !== 'join') || words[index - 1]?.base === 'or';
    if (!listed || word.form !== 'base' || seen.has(word.base) || !word.sense) return [];
    seen.add(word.base);
    const object = words[index + 1]?.gap === 'join' ? objectAfter(words, index).slice(0, 1) : [];
    return verbSignals(
      { rule: 'action-parameter', place: 'choice-text' },
      { field, text, words },
      word,
      object,
      context,
    );
  });
}

const BULLET_LABEL = /^[ \t]{0,8}[-*•] {1,3}[`'"*]{0,2}([\w.-]{1,60})[`'"*]{0,2}:/gm;

/** An `action` with no enum often has its choices in the tool's description, one to a bullet: "- delete: …". */
export function readBulletedChoices(
  parameters: readonly Parameter[],
  { field, text }: Passage,
  subject: readonly Word[],
  context: DefinitionContext,
): Signal[] {
  const isOpen = ({ name, depth, schemas }: Parameter): boolean =>
    depth === 0 &&
    (name === 'action' || name === 'operation') &&
    !schemas.some(({ schema }) => Array.isArray(schema.enum));
  if (!parameters.some(isOpen)) return [];
  const labels = new Set(Array.from(text.matchAll(BULLET_LABEL), (match) => match[1]));
  return choiceSignals(field, [...labels], subject, context);
}

const CARRIERS = ['pipeline', 'method', 'tool', 'tool_name', 'toolName'];
const ARGUMENTS = new Set(['arguments', 'args', 'params', 'parameters', 'input']);
const TARGETS = new Set(['url', 'endpoint', 'path']);
const BODIES = new Set(['body', 'data', 'payload', 'json']);

/** An aggregation pipeline can overwrite a collection, and a request with any method or to any tool can do anything. */
function carriesRequest(
  name: string,
  all: readonly Parameter[],
  subject: readonly Word[],
  context: DefinitionContext,
): boolean {
  if (name === 'pipeline' && context.cues.has('read-only')) return false;
  const names = all.filter(({ depth }) => depth === 0).map((parameter) => parameter.name);
  if (name.startsWith('tool')) return names.some((other) => ARGUMENTS.has(other));
  if (name === 'method') return names.some((other) => TARGETS.has(other)) && names.some((other) => BODIES.has(other));
  return (
    names.some((other) => other.startsWith('collection')) ||
    subject.some(({ base }) => base === 'aggregate' || base === 'aggregation')
  );
}

/** A parameter for SQL, which neither its name nor its own description limits to reading. */
function takesStatement(name: string, { description }: Parameter['own']): boolean {
  if (!/^(?:sql|cypher|query|statement)/i.test(name)) return false;
  const text = typeof description === 'string' ? description.slice(0, 200) : '';
  if (/read.only|\bSELECT\b/i.test(text) && !/\b(?:insert|update|delete|any)\b/i.test(text)) return false;
  return (
    /^(?:sql|cypher)(?:_?(?:query|statement|list))?s?$/i.test(name) ||
    /\b(?:SQL|Cypher) (?:query|statement|to)\b/i.test(text)
  );
}

export function readParameters(
  parameters: readonly Parameter[],
  subject: readonly Word[],
  context: DefinitionContext,
): Signal[] {
  const found: Signal[] = [];
  // Alternative schemas can repeat a name without end, so each is judged once.
  const carriers = CARRIERS.filter(
    (name) => parameters.some((other) => other.name === name) && carriesRequest(name, parameters, subject, context),
  );
  for (const parameter of parameters) {
    const { name, parent, depth, own, schemas, selects } = parameter;
    const request = depth === 0 && carriers.includes(name);
    const statement = depth === 0 && takesStatement(name, own);
    const open = request || statement || (depth === 0 && COMMAND_PARAMETER.test(name) && !isSwitch(parameter));
    if (!selects && !open) continue;
    const closed = schemas.some(({ schema }) => Array.isArray(schema.enum) || 'const' in schema);
    const signals = schemas.flatMap(({ path, schema }) => {
      if (!selects) return [];
      if (Array.isArray(schema.enum)) return choiceSignals(`${path}.enum`, schema.enum, subject, context);
      if (closed) return choiceSignals(`${path}.const`, [schema.const], subject, context);
      return typeof schema.description === 'string'
        ? listedSignals(`${path}.description`, schema.description, context)
        : [];
    });
    // A nested `action` or a `mode` is as often a value to store or filter by.
    if (name.toLowerCase() === 'mode' || depth > 1) for (const signal of signals) signal.place = 'choice-text';
    // A list of methods limits a request only if they all read.
    if (open && (!closed || (request && signals.some(({ category }) => category !== 'Read')))) {
      signals.push(
        plainSignal({
          rule: 'open-parameter',
          place: request ? 'choice' : 'parameter',
          category: 'Execute',
          firm: request || statement || SHELL_PARAMETER.test(name),
          field: `${parent}.properties`,
          quote: name,
        }),
      );
    }
    for (const signal of signals) found.push(signal);
  }
  return found;
}
