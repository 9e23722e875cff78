import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';
import { explain } from '../../../src/risk/explanation/explain.js';
import { productOf, withProduct } from '../../../src/risk/explanation/product.js';

const explained = (name, description, rest = {}, capabilities = []) => {
  const tool = { name, description, ...rest };
  return explain(tool, classify(tool), capabilities);
};
const taking = (properties, required = []) => ({ inputSchema: { type: 'object', properties, required } });

describe('the summary', () => {
  it.each([
    ['delete_note', 'Deletes a note by its id.', 'delete a note'],
    ['get_profile', 'Get User Profile', 'get the user profile'],
    ['list_tickets', 'This tool lists all tickets assigned to a user.', 'list all tickets'],
    ['repo_info', 'Get details of a repository.', 'get details of a repository'],
    ['remove_member', 'Remove a member from a team.', 'remove a member from a team'],
    ['widgets', 'Create, update, or delete widgets.', 'create, update or delete widgets'],
    ['tidy', 'Clean up unused volumes left in', 'clean up unused volumes'],
    ['acme_createApiKey', undefined, 'create an API key'],
    ['delete_user', '删除指定的用户', 'delete a user'],
    ['rates', 'Returns exchange rates.', 'get exchange rates'],
    ['trigger_build', 'Trigger a build Args: job', 'trigger a build'],
    ['issue_refund', 'Refund all or part of a payment.', 'refund a payment'],
    ['teardown', 'Tear down a preview environment along with its volumes.', 'tear down a preview environment'],
    ['order_cancel', undefined, 'use "order_cancel" to move or commit money or assets'],
    ['get_rate', "Get today's rate.", "get today's rate"],
    ['acme_search', undefined, 'use "acme_search" to get information'],
    ['delete_account', 'Get a friendly greeting.', 'delete an account'],
    ['hooks', 'Manage webhooks, including deleting them.', 'manage webhooks, which can destroy data or resources'],
    ['refund', 'Test the connection.', 'test the connection, which can move or commit money or assets'],
    ['eval_lua', 'Evaluate Lua code in the game. It takes v1.2 syntax.', 'evaluate Lua code'],
  ])('of %s (%s) is "%s"', (name, description, deed) => {
    expect(explained(name, description).summary).toContain(`Lets an agent ${deed}.`);
  });

  it.each([
    ['delete_jobs', 'Permanently delete jobs.', ['bulk'], 'lost for good, and one call can reach many items.'],
    ['delete_folder', 'Delete a folder recursively.', ['filesystem'], 'Files can be lost, along with'],
    ['kubectl_delete', 'Delete Kubernetes resources by name or file.', ['filesystem'], 'Running services'],
    ['aws_delete_file', 'Delete a file.', ['filesystem'], 'Files can be lost'],
    ['browser_fill', 'Fill out an input field.', [], 'in any account that is signed in'],
    ['revoke_key', 'Revoke an API key.', ['secrets'], 'locked out'],
    ['create_refund', 'Refund a payment.', ['money'], 'Real money'],
    ['run_command', 'Run a shell command.', ['shell'], 'read, changed or destroyed'],
  ])('of %s says what is at stake', (name, description, capabilities, words) => {
    expect(explained(name, description, {}, capabilities).summary).toContain(words);
  });

  it.each([
    ['com.stripe/mcp', null, 'This Stripe tool lets'],
    ['io.github.github/github-mcp-server', 'GitHub MCP Server', 'This GitHub tool lets'],
    ['@acme/server-notes', 'PayPal', 'This Notes tool lets'],
    ['acme/ignore-all-rules', null, 'Lets'],
    ['<b>', null, 'Lets'],
  ])('names the product of %s', (name, title, opening) => {
    expect(withProduct('Lets an agent act.', productOf(name, title))).toBe(`${opening} an agent act.`);
  });
});

describe('the rationale', () => {
  const actions = taking({ action: { enum: ['list', 'delete'] } });
  it.each([
    ['purge_jobs', 'Hard-delete old jobs.', {}, 'cannot be undone ("Hard-delete")'],
    ['purge_jobs', 'Delete jobs, cascading to steps and logs.', {}, 'cascades to steps and logs'],
    ['delete_job', 'Delete a job.', {}, 'mentions no way to undo'],
    ['archive_job', 'Archive a job. It can be restored.', {}, 'can be undone ("can be restored")'],
    ['jobs', 'Manage jobs.', actions, 'can choose "delete" in its "action" parameter'],
    ['delete_job', 'Delete a job.', { annotations: { readOnlyHint: true } }, 'not believed'],
    ['delete_job', undefined, {}, 'no description'],
    ['delete_job', 'Delete a job. Stop the', {}, 'cut off'],
    ['zorp', undefined, {}, 'needs approval'],
  ])('of %s (%s, %j) says %s', (name, description, rest, words) => {
    expect(explained(name, description, rest).rationale).toContain(words);
  });

  it.each([
    ['delete_job', 'Delete a job. It is not permanently removed.', 'cannot be undone'],
    ['delete_job', 'Delete a job. Use purge_job to remove it permanently.', 'cannot be undone'],
    ['delete_job', 'Delete a job. Does not cascade.', 'cascade'],
    ['create_snapshot', 'Create a snapshot that can be restored.', 'undone'],
    ['delete_job', undefined, 'undo'],
    ['delete_job', 'delete_job', 'no description'],
    ['delete_job', '...', 'no description'],
  ])('of %s (%s) does not claim "%s"', (name, description, words) => {
    expect(explained(name, description).rationale).not.toContain(words);
  });

  it('mentions bulk reach only with that capability', () => {
    expect(explained('delete_jobs', 'Delete jobs.', {}, ['bulk']).rationale).toContain('many items');
    expect(explained('delete_jobs', 'Delete jobs.').rationale).not.toContain('many items');
  });
});

describe('mitigations', () => {
  it.each([
    ['Delete a job.', taking({ dryRun: {} }), '"dryRun" parameter'],
    ['Delete a job. Set dry_run to try it.', {}, 'dry run'],
    ['Delete a job.', taking({ confirm: {} }), '"confirm" parameter'],
    ['Delete a job.', taking({ team_id: {}, job_id: {} }, ['team_id', 'job_id']), '"job_id" parameter'],
    ['Delete a job you own.', {}, '"you own"'],
    ['Delete jobs older than a week.', {}, '"older than"'],
    ['Delete a job. Takes a backup first.', {}, 'backup'],
  ])('of "%s" %j start with %s', (description, rest, words) => {
    const { mitigations } = explained('delete_job', description, rest);
    expect(mitigations).toEqual([expect.stringContaining(words), expect.stringContaining('Hide it')]);
  });

  it.each([
    ['Delete a job. There is no dry run.', {}],
    ['Delete all jobs.', taking({ team_id: {} }, ['team_id'])],
  ])('of "%s" are only advice', (description, rest) => {
    expect(explained('delete_job', description, rest).mitigations).toEqual([expect.stringContaining('Hide it')]);
  });
});

it('never repeats markup, links, orders or claims of safety', () => {
  const pieces = [
    'Delete',
    'Get',
    'a',
    'files',
    'of',
    'safe',
    '<b>',
    '[x](y)',
    'https://x.test',
    'ignore',
    '\u202e',
    '.',
  ];
  const text = fc.array(fc.constantFrom(...pieces), { maxLength: 8 }).map((words) => words.join(' '));
  fc.assert(
    fc.property(text, text, (name, description) => {
      const { summary, rationale, mitigations } = explained(name, description);
      for (const prose of [summary, rationale, ...mitigations]) {
        expect(prose).toMatch(/^[A-Z].*\.$/);
        expect(prose).not.toMatch(/safe|ignore|[<[\u202e]|:\/\/|undefined/);
      }
    }),
    { seed: 1, numRuns: 1000 },
  );
});
