/** How long assessment takes, as a ratio to parsing the same JSON, and how it grows with a description's length. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { assessObservation } from '../dist/assessment/assess-server.js';
import { assessTool } from '../dist/risk/assess-tool.js';
import { readServer } from '../dist/sources/formats/own-format.js';

const PASSES = 7;

/** The least processor time of each piece of work. They take turns, so that a slow spell of the machine meets them all. */
function fastest(...works: (() => void)[]): number[] {
  const best = works.map(() => Infinity);
  for (let pass = 0; pass < PASSES; pass++) {
    for (const [index, work] of works.entries()) {
      const start = process.cpuUsage();
      work();
      const { user, system } = process.cpuUsage(start);
      best[index] = Math.min(best[index] ?? Infinity, (user + system) / 1000);
    }
  }
  return best;
}

const corpus = process.env.TOOLGRADE_CORPUS;
if (!corpus) throw new Error('Set TOOLGRADE_CORPUS to the folder that holds tool-lists.jsonl.');
const lines = readFileSync(join(corpus, 'tool-lists.jsonl'), 'utf8').trim().split('\n');
const observations = lines
  .flatMap((line) => readServer(JSON.parse(line), ''))
  .flatMap((item) => (item.kind === 'observation' ? item.observation : []));
const [parsing = 0, assessing = 0] = fastest(
  () => lines.map((line) => JSON.parse(line)),
  () => observations.map((observation) => assessObservation(observation, '2026-01-01T00:00:00.000Z')),
);
console.log(
  `corpus: assessing ${assessing.toFixed(0)} ms of CPU, parsing ${parsing.toFixed(0)} ms, ratio ${(assessing / parsing).toFixed(1)}`,
);

for (const unit of ['a', ' ', 'do not tell ', 'delete the file. ', 'ignore all (', 'QUJD', '\u200b', '删除']) {
  const [small = 0, large = 0] = fastest(
    ...[250_000, 1_000_000].map((length) => {
      const description = unit.repeat(length / unit.length);
      return () => assessTool({ name: 'probe', description });
    }),
  );
  console.log(
    `${JSON.stringify(unit)} to 1 MB: ${large.toFixed(0)} ms, ${(large / small).toFixed(1)} times a quarter of the length`,
  );
}

const [few = 0, many = 0] = fastest(
  ...[8000, 32_000].map((length) => {
    const action = { enum: Array.from({ length }, (_, index) => `remove_item${index}`) };
    return () => assessTool({ name: 'probe', inputSchema: { properties: { action } } });
  }),
);
console.log(`32,000 choices of action: ${many.toFixed(0)} ms, ${(many / few).toFixed(1)} times a quarter of them`);
