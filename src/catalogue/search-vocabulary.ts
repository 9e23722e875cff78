export type Searched = 'servers' | 'tools';

/** Words that name what is being searched, and so tell no result from another. Postgres drops English stop words. */
export const FILLER: Readonly<Record<Searched, readonly string[]>> = {
  servers: ['mcp', 'server', 'servers', 'tool', 'tools', 'official', 'please'],
  tools: ['mcp', 'tool', 'tools', 'please'],
};

const ASKING =
  '(?:which|what|(?:show|find|give|list|get)(?: me)?|(?:is|are) there|i (?:need|want)|(?:looking|search) for)';
const ASKED_FOR = '(?:(?:an?|all|any|some|the|mcp) )*(?:servers?|tools?)';
const ABILITY = '(?:(?:that|which|is|are|can|could|will|would|able|capable|of|to|for|lets?|allows?|helps?|me|us|you) )';

/** "List tools for Jira" asks for tools, and "list server logs" names one, so a command needs a linking word. */
export const QUESTION_OPENING = new RegExp(
  `^(?:please )?(?:(?:which|what|(?:show|find|give) me) ${ASKED_FOR} ${ABILITY}*|${ASKING} ${ASKED_FOR} ${ABILITY}+|how (?:do i|can i|to) )(?=\\S)`.replaceAll(
    ' ',
    '\\s+',
  ),
  'i',
);

/** Words that publishers use for the same thing. */
export const SYNONYMS: readonly (readonly string[])[] = [
  ['delete', 'drop', 'remove', 'destroy'],
  ['run', 'execute', 'exec'],
  ['database', 'db'],
  ['directory', 'folder', 'dir'],
  ['repository', 'repo'],
  ['kubernetes', 'k8s'],
  ['postgres', 'postgresql'],
];
