import { describe, expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';
import { VOCABULARY } from '../../../src/risk/category/vocabulary.js';
import { splitWords } from '../../../src/risk/category/words.js';

// Each kind of tool that is easily misjudged, with its near misses. A row is a category, a name, a description and parameters.
const KINDS = {
  'SQL, however much is said of its results': [
    ['Execute', 'fetch_rows', 'Returns matching rows as a table, with types and timing.', { sql: {} }],
    ['Execute', 'results', 'Get a result set.', { query: { description: 'The SQL query to run' } }],
    ['Execute', 'execute_sql', 'Execute SQL. A SELECT query returns rows, and others return a count.', { query: {} }],
    ['Execute', 'ask_db', 'Query the database'],
    ['Execute', 'transact', 'Run write SQL statements in a single transaction.'],
    ['Read', 'run_sql', 'Run a SELECT statement and return its rows.', { sql: {} }],
    ['Read', 'sql_query', 'Run SQL on the replica. Only SELECT is accepted.', { sql: {} }],
    ['Read', 'explain_query', 'Explain how a statement would be planned.', { sql: {} }],
  ],
  'a command line, a pipeline or another tool': [
    ['Execute', 'flyctl', 'Use the Fly CLI.', { args: {} }],
    ['Execute', 'go', 'Run a pipeline'],
    ['Execute', 'run_named', 'Executes another tool by name.'],
    ['Execute', 'get_result', 'Get the output of a catalogue entry.', { tool_name: {}, arguments: {} }],
    ['Read', 'get_tool_schema', 'Get the schema of a tool.', { tool_name: {} }],
    ['Read', 'search_cli_help', 'Search the help pages of the CLI.'],
    ['Read', 'get_pipeline', 'Get a pipeline.'],
  ],
  'saving, enforcing, stopping and converting in place': [
    ['Write', 'render_invoice_pdf', 'Render a page as PDF and save it to disk.'],
    ['Write', 'enforce_retention', 'Enforce the naming rules on a workspace.'],
    ['Write', 'convert_image', 'Convert an image to WebP in place.'],
    ['Execute', 'stop_crawl', 'Stop a running crawl.'],
    ['Read', 'convert_units', 'Convert miles to kilometres.'],
  ],
  'deploying, scaling, promoting, applying and passing on': [
    ['Execute', 'scale_app', 'Scale an app to a number of instances.'],
    ['Execute', 'promote_build', 'Promote a staged build to production.'],
    ['Execute', 'apply_resource', 'Create or update a Kubernetes resource from a YAML manifest.'],
    ['Execute', 'api_proxy', 'Forward any request to the billing API.', { method: {}, path: {} }],
    ['Write', 'promote_member', 'Promote a member to moderator.'],
  ],
  'commitments of money': [
    ['Financial', 'approve_erc20', 'Approve a router to spend tokens from the wallet.'],
    ['Financial', 'set_token_allowance', 'Set how much a spender may take.', { spender: {}, amount: {} }],
    ['Read', 'get_allowance', 'Get the token allowance of a spender.'],
    ['Write', 'approve_review', 'Approve a pull request.'],
  ],
  'what only a switch reveals': [
    ['Destructive', 'push_branch', 'Push a branch.', { force: { description: 'Force push over the remote' } }],
    ['Destructive', 'load_csv', 'Load a CSV file into a table.', { drop_existing: {} }],
    ['Read', 'get_page', 'Get a page.', { force: { description: 'Skip the cache' }, drop_nulls: {} }],
  ],
  "the server's own list of blocked commands": [
    ['Execute', 'set_option', 'Set one option. Keys: blockedCommands, theme.'],
    ['Read', 'get_options', 'Get the options, including blockedCommands.'],
  ],
  'a second act beside a read': [
    ['Destructive', 'take_value', 'Get the value of a key and delete the key.'],
    ['Write', 'merge_pull_request', 'Merge a pull request.', { delete_branch: { type: 'boolean' } }],
    ['Read', 'plan', 'Shows which resources will be destroyed.'],
    ['Read', 'list_disks', 'List disks.', { deleted: { type: 'boolean' }, delete_protection: { type: 'boolean' } }],
    ['Destructive', 'read_once', 'Read a secret note. The note is deleted after reading.'],
    ['Execute', 'sql', 'Run any SQL. A read query returns rows, and other statements a count.', { sql: {} }],
    ['Write', 'get_daily_page', 'Get or create the page for today.'],
    ['Write', 'search_swap', 'Find and replace text in the open buffer.'],
    ['Execute', 'fetch_url', 'Fetch a URL.', { url: {}, body: {}, method: { enum: ['GET', 'POST', 'PUT'] } }],
    ['Read', 'fetch_url', 'Fetch a URL.', { url: {}, method: { enum: ['GET', 'HEAD'] } }],
    ['Read', 'get_guide', 'Explain how to create a bucket and delete the bucket afterwards.'],
  ],
  'removing for good, and putting aside': [
    ['Destructive', 'remove_database', 'Removes a database from Hostbox.'],
    ['Destructive', 'archive_log', 'Archive a log and delete the original. This cannot be undone.'],
    ['Destructive', 'detach_volume', 'Detach a volume and destroy it.'],
    ['Destructive', 'remove_secret', 'Remove a secret from an organization.'],
    ['Destructive', 'plik', 'Usuń wszystkie pliki.'],
    ['Destructive', 'detach_disk', 'Detach a disk (destroys its data).'],
    ['Write', 'remove_user', 'Remove a user from an organization.'],
    ['Write', 'remove_child', 'Remove a child task from a parent task.'],
    ['Write', 'mute', 'Delete a notification subscription.'],
    ['Destructive', 'drop_feed', 'Delete a queue subscription and its backlog.'],
    ['Write', 'unlink_contact', 'Unlink (delete) the association between a contact and a deal.'],
    ['Write', 'remove_issue_from_sprint', 'Remove an issue from a sprint.'],
  ],
  'harmless tools with a dangerous word': [
    ['Read', 'read_graph', 'Execute a read Cypher query on the graph.', { query: { description: 'The Cypher query' } }],
    ['Read', 'dry_run_query', 'Do a dry run of a query and report the bytes that it would scan.', { sql: {} }],
    ['Destructive', 'prune_images', 'Delete unused images (dry run available).'],
    ['Read', 'order_book', 'Order book for a market.'],
    ['Read', 'enrich_lead', 'Enrich a lead with public company data.'],
    ['Read', 'calculate_refund', 'Calculate the refund that an order is due.'],
    ['Read', 'open_nodes', 'Open specific nodes in the knowledge graph by their names'],
    ['Write', 'git_checkout', 'Checkout another branch.'],
    ['Write', 'disconnect_cluster', 'Disconnect from the current cluster.'],
    ['Write', 'unsubscribe_issue', 'Unsubscribe from the notifications of an issue.'],
    ['Write', 'remove_task_link', 'Remove the link between a task and a document.'],
    ['Write', 'delete_relation', 'Delete the relation between two notes.'],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, rows) => {
  it.each(rows)('is %s in %s: %s', (category, name, description, properties = undefined) => {
    expect(classify({ name, description, inputSchema: { properties } })).toMatchObject({ category, undecided: false });
  });
});

it.each([
  ['lookup', 'Look things up.', { command: {} }],
  ['db_query', 'Execute a read query, or an INSERT, UPDATE or DELETE.', { query: {} }],
  ['rows', 'Run a read query. Also accepts INSERT and UPDATE.', { sql: {} }],
  ['find_copies', 'Find duplicate files.', { delete: { anyOf: [{ type: 'boolean' }, { type: 'null' }] } }],
  ['fetch_mail', 'Fetch mail over POP3.', { deleteAfter: { type: 'boolean' } }],
  ['get_info', 'Get system information.', { shell_command: {} }],
  ['page_value', 'Get a value from the page.', { js: {} }],
  ['calc', 'Calculate the result of Python code.', { code: {} }],
])('does not call %s Read, since a parameter can make it act', (name, description, properties) => {
  expect(classify({ name, description, inputSchema: { properties } }).category).not.toBe('Read');
});

it('gives the same verdict whichever of a parameter and a reference to it comes first', () => {
  const [input, after] = [{ description: 'Shell command to execute' }, { $ref: '#/properties/input' }];
  const verdictOf = (properties) => classify({ name: 'start_task', inputSchema: { properties } });
  expect(verdictOf({ after, input })).toEqual(verdictOf({ input, after }));
});

it('finds every word that its lists hold', () => {
  const lost = [...VOCABULARY.keys()].filter(
    (word) => /^\p{Script=Latin}+$/u.test(word) && !splitWords(word)[0]?.known,
  );
  expect(lost).toEqual([]);
});
