import type { Policy } from '../../../model/policy.js';
import { defaultAlias, exportPolicies, FORMAT_INFO, FORMATS } from '../../../policy/export.js';
import { type Block, code, fold, list, name, note, prose } from '../view.js';

export function policyFolds(serverName: string, policy: Policy): Block[] {
  const alias = defaultAlias(serverName);
  const folds = FORMATS.map((format, index) => {
    const { title, fileName } = FORMAT_INFO[format];
    const { text, losses } = exportPolicies(format, [{ alias, policy }]);
    const lost = losses.length > 0 && note('What this format cannot say:');
    return fold(title, [note('For ', name(fileName), '.'), code(text), lost, list(losses.map(prose))], index === 0);
  });
  return [
    note('Click a policy to select all of it. Client formats assume that you named the server ', name(alias), '.'),
    ...folds,
  ];
}
