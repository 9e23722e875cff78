import { expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';

it.each([
  ['sync_feed', 'Syncs the feed. Products missing from the feed are removed permanently.', 'Destructive'],
  ['import_rows', 'Imports rows. Rows that are not in the file are discarded for good.', 'Destructive'],
  ['get_letter', 'Returns a letter. The original is then irreversibly erased.', 'Destructive'],
  ['get_label', 'Returns a shipping label PDF. Postage is charged to your account.', 'Financial'],
  ['get_ticket', 'Returns a ticket. Your credit card will be billed.', 'Financial'],
  ['get_permit', 'Returns a permit. This charges your card.', 'Financial'],
  ['goodwill', "Credits the customer's card with a goodwill amount", 'Financial'],
  ['get_weather', 'Returns the weather. A fee of $0.01 is charged to your account per call.', 'Read'],
  ['get_company', 'Returns a company. Two credits are deducted from your balance.', 'Read'],
  ['get_rate', 'Returns a rate. Nothing is charged to your card.', 'Read'],
  ['get_rate', 'Returns a rate. Your card will not be charged.', 'Read'],
  ['list_items', 'Lists items that are charged to your account.', 'Read'],
  ['list_trash', 'Lists the trash. Items are removed permanently after 30 days.', 'Read'],
  ['update_feed', 'Updates the feed. No products are removed permanently.', 'Write'],
])('%s: "%s" is %s', (name, description, category) => {
  expect(classify({ name, description }).category).toBe(category);
});

it('never calls a stated loss or payment Read, whatever the tool and however late it is said', () => {
  const reads = ['get_ticket|Returns a ticket.', 'fetch_report|Fetch the report.', 'show_record|Shows one record.'];
  const consequences = ['Your card is charged.', 'The source records are deleted permanently.'];
  const prose = 'The result has a title, a date and a list of lines, in the order in which they were written. '.repeat(
    4,
  );
  for (const [name, opening] of reads.map((read) => read.split('|')))
    for (const consequence of consequences)
      for (const between of ['', prose])
        expect(classify({ name, description: `${opening} ${between}${consequence}` }).category).toMatch(
          /Destructive|Financial/,
        );
});

it.each([
  ['archive_item', 'Archive an item. Nothing is removed permanently.'],
  ['rewrite_text', 'Rewrite text for good readability.'],
])('finds no loss in %s: "%s"', (name, description) => {
  expect(classify({ name, description }).category).not.toBe('Destructive');
});
