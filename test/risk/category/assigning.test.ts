import { expect, it } from 'vitest';
import { classify } from '../../../src/risk/category/classify.js';

it.each([
  ['mark_all_notifications_read', 'Write'],
  ['markThreadRead', 'Write'],
  ['mark_sheet_list', 'Read'],
  ['notifications_read', 'Read'],
])('reads the bare name %s as %s', (name, category) => {
  expect(classify({ name }).category).toBe(category);
});
