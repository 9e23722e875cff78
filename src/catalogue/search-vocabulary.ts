/** Words that name what is being searched, and so tell no result from another. Postgres drops English stop words. */
export const FILLER: Readonly<Record<'servers' | 'tools', readonly string[]>> = {
  servers: ['mcp', 'server', 'servers', 'tool', 'tools'],
  tools: ['mcp', 'tool', 'tools'],
};

export const QUESTION_OPENING = /^(?:which|what)\s+(?:mcp\s+)?(?:servers?|tools?)\s+(?:could\s+|lets?\s+)?(?=\w)/i;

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
