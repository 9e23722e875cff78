import { expect, onTestFinished, test } from 'vitest';
import { ingestAll } from '../../src/ingest/ingest-all.js';
import { readServer } from '../../src/sources/formats/own-format.js';
import { npm } from '../support/builders.js';
import { createTestDatabase, openTestDatabase } from '../support/database.js';

test('batches grow with a server that each must derive again, and shrink once it is left alone', async () => {
  const store = await createTestDatabase();
  const { db, close } = await openTestDatabase(store);
  onTestFinished(() => close().then(store.drop));
  // With its tools, each weighs a tenth of a batch.
  const tools = Array(49).fill('get_note');
  const items = Array.from({ length: 100 }, (_, index) =>
    readServer({ name: `notes-${index}`, packages: index < 40 ? [npm('shared')] : [], tools }, 'test'),
  ).flat();
  const stored: number[] = [];
  const report = await ingestAll(db, items, ({ created, updated }) => stored.push(created + updated));
  expect([...new Set(stored)]).toEqual([10, 20, 40, 80, 90, 100]);
  expect(report).toMatchObject({ created: 61, updated: 39, rejected: [] });
});
