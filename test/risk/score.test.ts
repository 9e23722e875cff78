import fc from 'fast-check';
import { expect, it } from 'vitest';
import { StoredServer } from '../../src/catalogue/stored.js';
import { CAPABILITIES, CATEGORIES, SCORE_BANDS } from '../../src/model/vocabulary.js';
import { gradeServer } from '../../src/risk/grade.js';
import { scoreTools } from '../../src/risk/score.js';

const scored = (name, category, ...capabilities) => ({ name, category, undecided: false, capabilities, findings: [] });
const anyTool = fc.record({
  name: fc.constantFrom('note', 'pods_exec', 'createCluster', 'get_aws_account', 'x'),
  category: fc.constantFrom(...CATEGORIES, 'Read', 'Read', 'Write'),
  undecided: fc.constantFrom(false, false, false, true),
  capabilities: fc.subarray([...CAPABILITIES], { maxLength: 4 }),
});

it('adds up, stays in the band of its grade, ignores order and never falls when a tool is added', () => {
  fc.assert(
    fc.property(fc.array(anyTool, { maxLength: 6 }), anyTool, (tools, added) => {
      const result = scoreTools(tools);
      const [floor, ceiling] = SCORE_BANDS[result.grade];
      expect(result.factors.reduce((sum, { points }) => sum + points, 0)).toBe(result.score);
      expect(result.score >= floor && result.score <= ceiling).toBe(true);
      expect(scoreTools(tools.toReversed())).toEqual(result);
      expect(scoreTools([...tools, added]).score).toBeGreaterThanOrEqual(result.score);
    }),
    { seed: 5, numRuns: 1000 },
  );
});

it.each([
  [0, scored('pods_list', 'Read')],
  [51, scored('delete_podcast', 'Destructive')],
  [53, scored('delete_notes', 'Destructive', 'bulk')],
  [67, scored('deletePods', 'Destructive')],
  [67, scored('refund', 'Financial', 'money')],
  [72, scored('run', 'Execute', 'shell')],
])('gives %i to %j', (score, tool) => {
  expect(scoreTools([tool]).score).toBe(score);
});

it('counts a tool that destroys as infrastructure beside one that is named for a platform', () => {
  const beside = (name) => scoreTools([scored('delete_resource', 'Destructive'), scored(name, 'Read')]).score;
  expect([beside('get_aws_account'), beside('list_clusters'), beside('list_laws')]).toEqual([67, 51, 51]);
});

it('counts instances and namespaces as infrastructure only where a tool runs or destroys', () => {
  const tools = [scored('delete_namespace', 'Destructive'), scored('create_instance', 'Write')];
  expect(tools.map((tool) => scoreTools([tool]).score)).toEqual([67, 15]);
});

it('has no score without a grade, and the highest for bad faith', () => {
  expect(gradeServer(undefined)).toMatchObject({ score: null, factors: [] });
  const malice = { rule: 'operator-malice', severity: 'critical', message: 'Malicious.', tools: [] };
  expect(gradeServer(undefined, [malice])).toMatchObject({ score: 100, factors: [{ factor: 'grade', points: 100 }] });
});

it('gives no points for a dismissed trifecta', () => {
  const tools = [scored('all', 'Read', 'private_data', 'untrusted_content', 'sends_data_out')];
  expect([gradeServer(tools).score, gradeServer(tools, [], ['lethal-trifecta']).score]).toEqual([21, 0]);
});

it('serves the bottom of the band for a record that was stored without a score', () => {
  const summary = JSON.stringify({ toolSource: null, risk: { grade: 'C', findings: [] } });
  const { summaryJson } = new StoredServer({ id: 1, slug: 'old', summary, detail: '{}' });
  expect(JSON.parse(summaryJson).risk).toMatchObject({ score: 30, factors: [{ factor: 'grade', points: 30 }] });
});
