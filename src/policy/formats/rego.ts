import { type Exporter, keepWritable } from '../plan.js';
import { isPrintable } from '../quote.js';

export const rego: Exporter = (plans, lose) => {
  const servers = plans.map((whole) => {
    const { alias, fallback, tools } = keepWritable(whole, lose, isPrintable);
    return [alias, { fallback, tools: Object.fromEntries(tools) }];
  });
  const [only] = plans.length === 1 ? plans : [];
  return `# The input is a JSON-RPC tools/call request${only ? '' : ', with the alias added as "server"'}. Anything else is denied.
package toolgrade

import rego.v1

servers := ${JSON.stringify(Object.fromEntries(servers), null, '\t')}

default decision := "deny"

decision := object.get(server.tools, input.params.name, server.fallback) if {
\tinput.method == "tools/call"
\tis_string(input.params.name)
\tserver := object.get(servers, ${only ? JSON.stringify(only.alias) : 'input.server'}, {})
}
`;
};
