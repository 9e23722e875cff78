/** Small words that shape a sentence. */
export const GRAMMAR_WORDS = {
  /** May stand between the start of a sentence and its verb. */
  lead: `this tool it will can use used you allow lets let enables helps help user users is be function also
    please bulk batch hard soft force auto re just first now able ability capability provides purpose
    description mcp should must only always want wants need needs asks wishes endpoint method
    automatically quick quickly designed remote`,
  joint: 'and or then plus',
  negation: 'not never without cannot no nor doesn don won isn instead unlike rather avoid',
  /** Ends the object of a verb. */
  preposition: `to from in on for with by of at into via using as over through within across about between after before
    that which when if whether so while where based including than`,
  article:
    'a an the one your my its their all any some each every specific specified given existing single multiple more',
} as const;
export type Grammar = keyof typeof GRAMMAR_WORDS;

/** Parameters whose value picks what a tool does. */
export const ACTION_PARAMETERS: ReadonlySet<string> = new Set(
  'action actions operation operations op method command cmd subcommand verb mode intent'.split(' '),
);
