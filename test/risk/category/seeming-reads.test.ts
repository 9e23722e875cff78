import { describe, expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';

describe('a verb that usually reads', () => {
  it.each([
    ['Financial', 'list_nft', 'List an NFT for sale on the marketplace.'],
    ['Financial', 'list_nft_for_sale', undefined],
    ['Financial', 'list_domain', 'Lists your domain for auction.'],
    ['Financial', 'check_out', 'Check out the cart.'],
    ['Financial', 'checkOutBasket', undefined],
    ['Financial', 'return_order', 'Return an order.'],
    ['Financial', 'return_item', 'Return an item for a refund.'],
    ['Execute', 'ask_agent', 'Ask a coding agent to carry out a task in the repository.'],
    ['Execute', 'ask_coder', 'Ask the coder to edit files.'],
    ['Write', 'list_item', 'List an item for sale.'],
    ['Write', 'check_out_branch', 'Check out a git branch.'],
    ['Write', 'check_in', 'Check in for a flight.'],
    ['Write', 'check_off', 'Check off a task.'],
  ])('is %s in %s', (category, name, description) => {
    expect(classify({ name, description })).toMatchObject({ category, undecidable: false });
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
    ['ask_docs', 'Ask how to run the tests.'],
    ['ask_model', 'Ask a model to summarise a note.'],
  ])('still reads in %s', (name, description) => {
    expect(classify({ name, description }).category).toBe('Read');
  });
});

describe('running a query', () => {
  it.each([undefined, 'Run a query.', 'Run a query and return the rows.'])('is undecidable given %s', (description) => {
    expect(classify({ name: 'run-query', description }).undecidable).toBe(true);
  });

  it.each(['Run a read-only query.', 'Run a PromQL query.', 'Run a query against the search index.'])(
    'reads given %s',
    (description) => {
      expect(classify({ name: 'run_query', description }).category).toBe('Read');
    },
  );
});
