interface CategoryRule {
  id: string;
  description: string;
}

/** Every rule that a verdict's evidence can name. */
export const CATEGORY_RULES = [
  {
    id: 'name-verb',
    description:
      'The verb of the name, in any casing and after any vendor prefix, is read with its object: to remove a file destroys it, to remove a member does not. A name that plainly deletes, pays or runs something is never rated lower.',
  },
  {
    id: 'name-noun',
    description:
      'A name with no verb can still name an answer, such as a status, or a means of control, such as a shell.',
  },
  {
    id: 'description-verb',
    description:
      'The verb that opens the description is read with its object. A reading verb can lead to more, as in "check out the cart". A description that opens by deleting, paying or running something counts even when the name sounds harmless.',
  },
  {
    id: 'further-action',
    description:
      'Other verbs in the first sentence, and those opening later sentences, count for less. A verb paired with the main one, as in "get or create", counts in full. Negated verbs, advice on when to call the tool and the names of other tools do not count.',
  },
  {
    id: 'indirect-action',
    description:
      'An action counts when it is listed as a gerund or a noun ("including deleting", "creation and deletion", "CRUD") or foretold ("will be deleted"). It does not count in a tool that only reads, or after a word such as "not", "prevents" or "before". A permanent loss or a payment stated as a consequence ("are removed permanently", "is deleted after reading", "is charged to your account") counts in any tool, unless it is a fee for the call.',
  },
  {
    id: 'action-parameter',
    description:
      'When a parameter such as `action` selects what the tool does, the tool takes its worst action. Local references in the schema are followed.',
  },
  {
    id: 'open-parameter',
    description:
      "A free-text parameter for a command, a script or an SQL statement lets the caller choose the effect. So does a request with any method and body, a tool's name with its arguments, and an aggregation pipeline that is not stated to be read-only.",
  },
  {
    id: 'destructive-option',
    description:
      'A switch that force-pushes, drops, purges or wipes counts, although a call may leave it off. A switch such as `delete_after` keeps a tool from being Read.',
  },
  {
    id: 'stated-effect',
    description:
      'The description says that a call is irreversible, read-only, unrestricted, saved or paid for. It may also name a command line, or the list of commands that the server blocks.',
  },
  {
    id: 'wording',
    description:
      'A small model weighs what the other rules found, together with words, pairs of words and parameters. When no verb accounts for its verdict, the word that weighed most is quoted.',
  },
  {
    id: 'author-hint',
    description:
      'Hints are claims, and settle only doubtful cases. They never lower a dangerous tool, and `destructiveHint` does not make a plain read critical.',
  },
] as const satisfies readonly CategoryRule[];
export type CategoryRuleId = (typeof CATEGORY_RULES)[number]['id'];
