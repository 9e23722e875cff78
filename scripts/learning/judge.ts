import { groupBy } from '../../src/model/collections.js';
import type { ToolDefinition } from '../../src/model/observation.js';
import { findCapabilities } from '../../src/risk/capabilities/find.js';
import { classify } from '../../src/risk/category/classify.js';
import type { Model } from '../../src/risk/learnt/model.js';
import type { CorpusTool } from './corpus.js';
import type { Answer } from './measures.js';

/** Judges each tool beside the others of its server, as the product does. `view` hides part of a definition. */
export function judge<Tool extends CorpusTool>(
  tools: readonly Tool[],
  modelFor: (publisher: string) => Model | undefined,
  view = (tool: ToolDefinition): ToolDefinition => tool,
): (Tool & { answer: Answer })[] {
  return [...groupBy(tools, ({ server }) => server).values()].flatMap((ofServer) => {
    const verdicts = ofServer.map(({ tool, publisher }) => classify(view(tool), modelFor(publisher)));
    const capabilities = findCapabilities(verdicts);
    return verdicts.map((verdict, index) => ({
      ...(ofServer[index] as Tool),
      answer: { ...verdict, capabilities: capabilities[index] ?? [] },
    }));
  });
}
