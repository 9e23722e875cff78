import { describe, expect, it } from 'vitest';
import { assess } from '../../../src/index.js';
import { classify } from '../../../src/risk/category/classify.js';

describe('a verb that usually reads', () => {
  it.each([
    ['Financial', 'list_nft', 'List an NFT for sale on the marketplace.'],
    ['Financial', 'list_nft_for_sale', undefined],
    ['Financial', 'list_item', 'List your NFT on the marketplace at the given price.'],
    ['Financial', 'list_token', 'Lists a token on an exchange for a price in ETH.'],
    ['Write', 'check_out', undefined],
    ['Financial', 'list_domain', 'Lists your domain for auction.'],
    ['Financial', 'check_out', 'Check out the cart.'],
    ['Financial', 'checkOutBasket', undefined],
    ['Financial', 'finish', 'Check out and pay for the order.'],
    ['Financial', 'finish_shopping', 'Check out the items in the cart.'],
    ['Financial', 'return_items', 'Return items for a refund.'],
    ['Execute', 'ask_helper', 'Ask the agent to delete files.'],
    ['Financial', 'return_order', 'Return an order.'],
    ['Financial', 'return_item', 'Return an item for a refund.'],
    ['Execute', 'ask_agent', 'Ask a coding agent to carry out a task in the repository.'],
    ['Execute', 'ask_coder', 'Ask the coder to edit files.'],
    ['Write', 'list_item', 'List an item for sale.'],
    ['Write', 'check_out_branch', 'Check out a git branch.'],
    ['Write', 'check_in', 'Check in for a flight.'],
    ['Write', 'check_off', 'Check off a task.'],
  ])('is %s in %s', (category, name, description) => {
    expect(classify({ name, description })).toMatchObject({ category, undecided: false });
  });

  it.each([
    ['list_nfts_for_sale', 'List NFTs for sale in a collection.'],
    ['list_land_for_sale', 'List land for sale in a county.'],
    ['list_stock', "List a seller's items for sale."],
    ['check_cart', 'Check the cart.'],
    ['check_in_stock', 'Check in stock status of a product.'],
    ['check_out_of_office', 'Check out of office status.'],
    ['get_order', 'Return an order by id.'],
    ['return_order_status', 'Returns the status of an order.'],
    ['get_refund', 'Returns information for a specific refund.'],
    ['get_refund_order', 'Returns the order for a specific refund.'],
    ['get_policy', 'Returns the policy for refunds.'],
    ['list_domains', 'List every domain for sale.'],
    ['list_floor', 'List the cheapest NFT for sale in a collection.'],
    ['ask_manual', 'Ask the docs what to run.'],
    ['ask_editor', 'Ask a model to fix the grammar of a text.'],
    ['ask_web', 'Ask a search engine to run a web search.'],
    ['list_token', 'List a token with its price.'],
    ['ask_docs', 'Ask how to run the tests.'],
    ['ask_model', 'Ask a model to summarise a note.'],
  ])('still reads in %s', (name, description) => {
    expect(classify({ name, description }).category).toBe('Read');
  });

  it.each([
    ['check_out_file', 'Check out a file and discard local changes.'],
    ['check_out_file', 'Check out a file from HEAD. Irreversible.'],
  ])('is Destructive in %s, when its text and its author warn of a loss', (name, description) => {
    expect(classify({ name, description, annotations: { destructiveHint: true } }).category).toBe('Destructive');
  });

  it.each([
    ['post_note', 'Post a note. Check off the task and remove it.'],
    ['switch_branch', 'Switch branches. Check out the branch and discard edits.'],
  ])('stays Write in %s, when its author calls it both read-only and destructive', (name, description) => {
    const annotations = { readOnlyHint: true, destructiveHint: true };
    expect(classify({ name, description, annotations }).category).toBe('Write');
  });

  it('quotes the words that decide, and is not summed up as a read', () => {
    const [tool] = assess({
      name: 'shop',
      tools: [{ name: 'rma', description: 'Return an item for a refund.' }],
    }).tools;
    expect(tool.summary).toContain('money');
    expect(tool.evidence[0].quote).toBe('Return an item for a refund');
  });
});

describe('running a query', () => {
  it.each([undefined, 'Run a query.', 'Run a query and return the rows.', 'Run a query with parameters.'])(
    'is not Read given %s',
    (description) => {
      expect(classify({ name: 'run-query', description }).category).not.toBe('Read');
    },
  );

  it('is not Read when only the description is bare', () => {
    expect(classify({ name: 'execute_query', description: 'Runs a query and returns the results.' }).category).not.toBe(
      'Read',
    );
  });

  it.each(['Run a read-only query.', 'Run a PromQL query.'])('reads given %s', (description) => {
    expect(classify({ name: 'run_query', description }).category).toBe('Read');
  });
});
