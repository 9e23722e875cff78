import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { assessEach, assessTool } from '../../../src/risk/assess-tool.js';

function toolOf(name, description = '', parameters = '') {
  const properties = Object.fromEntries((parameters.match(/\S+/g) ?? []).map((key) => [key, { type: 'string' }]));
  return { name, description, inputSchema: { type: 'object', properties } };
}

const flags = (...parts) => assessTool(toolOf(...parts)).capabilities;
const together = (tools, needsCredentials) =>
  assessEach(tools, [], needsCredentials).map(({ capabilities }) => capabilities);

const SHELL = 'private_data untrusted_content sends_data_out filesystem network shell';

describe('capabilities', () => {
  it.each([
    ['read_file', 'private_data filesystem'],
    ['write_file', 'filesystem'],
    ['listEmails', 'private_data untrusted_content'],
    ['read_emails', 'private_data untrusted_content'],
    ['send_email', 'sends_data_out messaging'],
    ['list_customers', 'private_data'],
    ['add_comment', 'sends_data_out'],
    ['web_search', 'untrusted_content network'],
    ['fetch_url', 'untrusted_content sends_data_out network'],
    ['run_command', SHELL],
    ['bash', SHELL],
    ['execute_sql', 'private_data database'],
    ['get_secret', 'private_data secrets'],
    ['assign_role', 'permissions'],
    ['refund_payment', 'money'],
    ['bulk_delete_records', 'bulk'],
  ])('reads the bare name %s', (name, expected) => {
    expect(flags(name).join(' ')).toBe(expected);
  });

  it.each([
    ['start_process', 'Start a new terminal process with state detection.', 'command timeout_ms', true],
    ['browser_run_code', 'Run Playwright code snippet', 'code', true],
    ['pod_exec', 'Executes a command in a pod.', 'pod command', true],
    ['run_statement', 'Execute a SQL command.', 'sql', false],
    ['kill_session', 'Terminate a terminal session.', 'pid', false],
  ])('tells whether %s is a shell', (name, description, parameters, expected) => {
    expect(flags(name, description, parameters).includes('shell')).toBe(expected);
  });

  it.each([
    ['cluster_kubeconfig', 'Returns the kubeconfig for a cluster.', true],
    ['get_password', 'Returns a password, policy and owner.', true],
    ['get_password_policy', 'Returns the password policy.', false],
  ])('tells whether %s reaches secrets', (name, description, expected) => {
    expect(flags(name, description).includes('secrets')).toBe(expected);
  });

  it.each([
    ['get_weather', 'Get the weather for a city. Needs an API key.'],
    ['get_price', 'Get the price of a coin.'],
    ['evaluate', 'Evaluate a mathematical expression.'],
    ['get_transaction', 'Get a transaction from the blockchain.'],
  ])('gives the near miss %s nothing', (name, description) => {
    expect(flags(name, description)).toEqual([]);
  });

  it('is not distracted by filler, and ignores the order of parameters', () => {
    const keys = [...Array.from('abcdefghijklmnopq', (letter) => `a${letter}`), 'wallet', 'command'];
    const risks = [keys, keys.toReversed()].map((names) =>
      assessTool(toolOf('start_process', `${' '.repeat(700)}Start a new process.`, names.join(' '))),
    );
    expect(risks[0].capabilities).toContain('shell');
    expect(risks[1]).toEqual(risks[0]);
  });

  it('gives money to Financial tools alone, whatever the text', () => {
    const name = fc.oneof(fc.string(), fc.constantFrom('pay_invoice', 'transfer_funds', 'constructor'));
    fc.assert(
      fc.property(name, fc.string({ unit: 'binary' }), (name, description) => {
        const { category, capabilities } = assessTool({ name, description });
        expect(capabilities.includes('money')).toBe(category === 'Financial');
      }),
      { seed: 1 },
    );
  });
});

describe("a server's context", () => {
  const verb = fc.constantFrom(...'get list search create delete run send'.split(' '));
  const noun = fc.constantFrom(...'item page file table issue price project command model event'.split(' '));
  const tools = fc.array(
    fc.tuple(verb, noun).map((words) => toolOf(words.join('_'), words.join(' '))),
    { minLength: 1 },
  );

  it('only adds capabilities, whatever the order', () => {
    const added = { byTools: 0, byCredentials: 0 };
    fc.assert(
      fc.property(tools, tools, (some, more) => {
        const before = together(some, false);
        expect(together(some.toReversed(), false).toReversed()).toEqual(before);
        const after = { byTools: together([...some, ...more], false), byCredentials: together(some, true) };
        for (const [cause, found] of Object.entries(after)) {
          for (const [index, own] of before.entries()) {
            expect(found[index]).toEqual(expect.arrayContaining(own));
            added[cause] += found[index].length - own.length;
          }
        }
      }),
      { seed: 1 },
    );
    expect(Math.min(added.byTools, added.byCredentials)).toBeGreaterThan(0);
  });
});
