/** What a description can state about undoing, reach and safeguards. Every match is wording from these patterns. */
const STATEMENTS = {
  final:
    /\b(?:(?:cannot|can't|can not) be (?:undone|recovered|reversed|restored)|irreversibl[ey]|not reversible|permanently|permanent deletion|hard[- ]deletes?|unrecoverable|no undo)\b|不可恢复|不可逆|无法恢复|永久删除/gi,
  recoverable:
    /\b(?:soft[- ]deletes?|to (?:the )?(?:trash|recycle bin)|can be (?:restored|undone|recovered)|reversible)\b/gi,
  cascade:
    /\b(?:cascad(?:ing|es?)|recursively|(?:and|with|including) all (?:of )?(?:its|their|associated|related))\b/gi,
  dryRun: /\bdry[-_ ]?run\b/gi,
  confirmation: /\b(?:requires? (?:explicit )?(?:user )?confirmation|confirm ?[=:] ?true)\b/gi,
  owned: /\b(?:you own|your own|owned by you|you created)\b/gi,
  cutoff: /\b(?:older than|cutoff|expired|orphaned)\b/gi,
  backup: /\b(?:(?:creates?|takes?|makes?|keeps?|saves?) an? (?:automatic )?backup|automatic backups?)\b/gi,
} as const;

const NEGATED = /(?:\b(?:not|no|never|without|nor|non|than|instead of|unlike)|n't)[ -](?:[a-z]+ ){0,2}$/i;
/** "Use purge_item to delete permanently" speaks of another tool. */
const REFERRAL_BEFORE = /\b(?:use|see|call) [`']?[a-z]+[_-][^.;\n]*$/i;
const REFERRAL_AFTER = /^[^.;\n]*(?:\binstead\b(?! of)|, use )/i;
const REACH = 48;

/** The first place where the description states this and does not deny it. */
export function stated(description: string, statement: keyof typeof STATEMENTS): string | undefined {
  const pattern = STATEMENTS[statement];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(description); match; match = pattern.exec(description)) {
    const before = description.slice(Math.max(0, match.index - REACH), match.index);
    if (NEGATED.test(before)) continue;
    const after = description.slice(pattern.lastIndex, pattern.lastIndex + REACH);
    const referral = statement !== 'dryRun' && (REFERRAL_BEFORE.test(before) || REFERRAL_AFTER.test(after));
    if (!referral) return match[0];
  }
  return undefined;
}
