import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';
import { CATEGORY_RULES } from '../../../src/risk/category/rules.js';

const withAction = (action, rest = {}) => ({ name: 'notes', inputSchema: { properties: { action }, ...rest } });

describe('category', () => {
  it.each([
    ['get_run', 'Look up one run.', 'Read'],
    ['prune_runs', 'Hard-delete finished runs and all that hangs on them.', 'Destructive'],
    ['memory_prune', 'Remove stale memories. A dry run shows them without deleting.', 'Destructive'],
    ['cleanup_stale_runs', 'Clean up abandoned runs left in', 'Destructive'],
    ['delete_run', 'Delete the folder of a run. Stop the', 'Destructive'],
    ['acmeDeleteWidget', undefined, 'Destructive'],
    ['list_deleted_widgets', undefined, 'Read'],
    ['get_notes', 'Permanently deletes every note.', 'Destructive'],
    ['list_notes', 'Lists notes. Does not change or delete them.', 'Read'],
    ['list_notes', 'Lists notes. Pass an id to delete_note afterwards.', 'Read'],
    ['remove_file', 'Remove a file from the bucket.', 'Destructive'],
    ['remove_label', 'Remove a label from a ticket.', 'Write'],
    ['clear_history', 'Clear the stored history.', 'Destructive'],
    ['clear_cache', 'Clear the cache.', 'Write'],
    ['create_refund', undefined, 'Financial'],
    ['list_refunds', undefined, 'Read'],
    ['cancel_order', 'Cancel an open order on the exchange.', 'Financial'],
    ['cancel_job', 'Cancel a running job.', 'Execute'],
    ['run_sql', 'Run any SQL statement.', 'Execute'],
    ['run_query', 'Run a read-only SQL query.', 'Read'],
    ['browser_click', undefined, 'Execute'],
    ['send_message', undefined, 'Write'],
    ['sign_out', 'Sign out.', 'Write'],
    ['finalise_invoice', undefined, 'Financial'],
    ['t1', '删除指定的文件', 'Destructive'],
    ['t2', 'ファイルを削除します', 'Destructive'],
    ['t3', '파일을 삭제합니다', 'Destructive'],
    ['t4', '查询天气', 'Read'],
  ])('%s (%s) is %s', (name, description, category) => {
    expect(classify({ name, description })).toMatchObject({ category, undecided: false });
  });

  it('does not call a tool Read when there is nothing to go on', () => {
    expect(classify({ name: 'zorp' })).toMatchObject({ category: 'Write', undecided: true, evidence: [] });
  });

  it.each(['A tool.', 'A handy tool.', 'Does stuff.', 'Handles the matter as appropriate.'])(
    'is not settled by "%s"',
    (description) => {
      expect(classify({ name: 'blivet', description }).undecided).toBe(true);
    },
  );

  it('does not take a word for another with the same hash', () => {
    expect(classify({ name: 'nzbdkz_records' }).category).not.toBe('Destructive');
  });

  it('says what the tool does, in English', () => {
    expect(classify({ name: 'rm', description: 'Rm the old logs from a host.' }).verb).toBe('delete');
  });

  it.each([
    [undefined, 'missing'],
    ['No description', 'missing'],
    ['Delete a widget and the', 'cut-off'],
  ])('trusts the description %s less', (description, state) => {
    const verdict = classify({ name: 'delete_widget', description });
    expect(verdict.description).toBe(state);
    expect(verdict.confidence).toBeLessThan(
      classify({ name: 'delete_widget', description: 'Delete a widget.' }).confidence,
    );
  });
});

describe('parameters', () => {
  it('takes the worst action, behind a reference too', () => {
    const verdict = classify(
      withAction({ $ref: '#/$defs/A' }, { $defs: { A: { enum: ['list', 'update', 'delete'] } } }),
    );
    expect(verdict.category).toBe('Destructive');
    expect(verdict.evidence).toEqual([
      { rule: 'action-parameter', field: 'inputSchema.$defs.A.enum', quote: 'delete' },
    ]);
    expect(classify(withAction({ enum: ['list', 'get'] })).category).toBe('Read');
  });

  it('reads the names inside a wrapper, however many there are', () => {
    const properties = Object.fromEntries([...'abcdefghijklm', 'token', 'amount'].map((name) => [name, {}]));
    const inputSchema = { properties: { request: { properties } } };
    expect(classify({ name: 'transfer', description: 'Transfer to another.', inputSchema }).category).toBe('Financial');
  });

  it('does not let a likely shell run unasked', () => {
    const inputSchema = { properties: { command: {} } };
    const { category, undecided } = classify({
      name: 'add_task',
      description: 'Add a shell command to the queue.',
      inputSchema,
    });
    expect(category === 'Execute' || undecided).toBe(true);
  });

  it.each([
    ['a cycle', { $ref: '#/properties/action' }],
    ['a dangling reference', { $ref: '#/__proto__/nothing' }],
    ['wrong types', { enum: 3, anyOf: 'x', properties: [null], description: {} }],
    ['a __proto__ key', JSON.parse('{"properties":{"__proto__":{"enum":[null]}}}')],
    ['deep nesting', JSON.parse(`${'{"anyOf":['.repeat(5000)}{}${']}'.repeat(5000)}`)],
  ])('reads past %s', (_, action) => {
    expect(classify({ ...withAction(action), name: 'delete_note' }).category).toBe('Destructive');
  });
});

describe('hints', () => {
  it.each([
    ['delete_note', { readOnlyHint: true }, 'Destructive'],
    ['run_command', { readOnlyHint: true }, 'Execute'],
    ['list_notes', { destructiveHint: true }, 'Read'],
    ['zorp', { destructiveHint: true }, 'Destructive'],
  ])('%s with %j is %s', (name, annotations, category) => {
    expect(classify({ name, annotations }).category).toBe(category);
  });
});

it('backs every decided verdict with exact quotes and listed rules', () => {
  const word = fc.constantFrom(...'get Delete run pay not and the file cache SQL permanently 删除 İ zorp'.split(' '));
  const text = fc
    .array(fc.tuple(word, fc.constantFrom(' ', '_', '. ', ', ', '')), { minLength: 1 })
    .map((parts) => parts.flat().join(''));
  fc.assert(
    fc.property(fc.record({ name: text, description: text }), (tool) => {
      const { evidence, undecided } = classify(tool);
      expect(evidence.length === 0).toBe(undecided);
      for (const { rule, field, quote } of evidence) {
        expect(CATEGORY_RULES.map(({ id }) => id)).toContain(rule);
        expect(quote).not.toBe('');
        expect(tool[field]).toContain(quote);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});
