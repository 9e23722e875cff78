import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { CAPABILITIES } from '../../../src/model/vocabulary.js';
import { findCapabilities } from '../../../src/risk/capabilities/find.js';
import { GROUP } from '../../../src/risk/capabilities/groups.js';
import { CAPABILITY_RULES } from '../../../src/risk/capabilities/rules.js';
import { classify } from '../../../src/risk/category/classify.js';

function flags(name, description = '', parameters = '') {
  const properties = Object.fromEntries(
    parameters
      .split(' ')
      .filter(Boolean)
      .map((key) => [key, { type: 'string' }]),
  );
  const tool = { name, description, inputSchema: { type: 'object', properties } };
  return findCapabilities(tool, classify(tool));
}

const SHELL = 'private_data untrusted_content sends_data_out filesystem network shell';
const VISIT = 'untrusted_content sends_data_out network';

describe('findCapabilities', () => {
  it.each([
    ['read_file', 'private_data filesystem'],
    ['write_file', 'filesystem'],
    ['listEmails', 'private_data untrusted_content'],
    ['send_email', 'sends_data_out messaging'],
    ['slack_post_message', 'sends_data_out messaging'],
    ['list_customers', 'private_data'],
    ['get_order', 'private_data'],
    ['get_issue', 'untrusted_content'],
    ['add_comment', 'sends_data_out'],
    ['post_tweet', 'sends_data_out'],
    ['web_search', 'untrusted_content network'],
    ['fetch_url', VISIT],
    ['browser_navigate', VISIT],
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
    ['fetch', 'Fetches a page and returns it as Markdown.', 'url', VISIT],
    ['run', 'Runs a Python script.', 'code', SHELL],
    ['search', 'Search the web for a phrase.', 'query', 'untrusted_content network'],
    ['recent', 'List (at most 20) emails.', '', 'private_data untrusted_content'],
    ['read_file', 'Read source or documentation.', 'path', 'private_data filesystem'],
    ['get_cells', 'Get the cells of a range.', 'file_path', 'private_data filesystem'],
    ['extract', 'Extracts text from the current web page.', '', 'untrusted_content'],
    ['create_webhook', 'Registers a webhook.', 'url', 'sends_data_out'],
  ])('reads the description and parameters of %s', (name, description, parameters, expected) => {
    expect(flags(name, description, parameters).join(' ')).toBe(expected);
  });

  it.each([
    ['get_weather', 'Get the weather for a city. Needs an API key.'],
    ['runNextJSAudit', ''],
    ['get_price', 'Get the price of a coin.'],
    ['search_docs', 'Search the documentation about email and webhooks.'],
    ['evaluate', 'Evaluate a mathematical expression.'],
    ['get_run', 'Get a run by its id.'],
    ['get_order_book', 'Get bids and asks.'],
    ['get_memory_usage', ''],
    ['validate_email', 'Check that an email is well formed.'],
    ['create_draft', 'Create a draft without sending the email.'],
    ['get_colour', 'Get a colour (for files, use read_file).'],
    ['like_post', 'Like a post on Bluesky.'],
    ['list_roles', 'List roles.'],
    ['get_transaction', 'Get a transaction from the blockchain.'],
    ['shorten_url', 'Shorten a link.'],
  ])('gives the near miss %s nothing', (name, description) => {
    expect(flags(name, description)).toEqual([]);
  });

  it('gives money to Financial tools alone, whatever the text', () => {
    const name = fc.oneof(fc.string(), fc.constantFrom('pay_invoice', 'transfer_funds', 'constructor'));
    fc.assert(
      fc.property(name, fc.string({ unit: 'binary' }), (name, description) => {
        const verdict = classify({ name, description });
        const found = findCapabilities({ name, description }, verdict);
        expect(found.includes('money')).toBe(verdict.category === 'Financial');
      }),
      { seed: 1 },
    );
  });

  it('has one rule for each capability, in order', () => {
    expect(CAPABILITY_RULES.map(({ id }) => id)).toEqual(CAPABILITIES);
  });

  it('gives each word group its own bit', () => {
    expect(new Set(Object.values(GROUP)).size).toBe(Object.keys(GROUP).length);
  });
});
