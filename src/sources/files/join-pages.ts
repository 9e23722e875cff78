import type { SourceItem } from '../../model/observation.js';
import { readRecord } from '../fields/record.js';
import { readToolList } from '../fields/tool-list.js';
import { TOOLS_RESULT_SOURCE } from '../formats/tools-result.js';

type Observed = Extract<SourceItem, { kind: 'observation' }>;

function join(pages: Observed[]): SourceItem[] {
  const [first] = pages;
  if (!first || pages.length === 1) return pages;
  const tools = pages.flatMap((page) => page.observation.toolList?.tools ?? []);
  return readRecord({ tools }, first.where, (_, warn) => ({
    ...first.observation,
    toolList: tools.length > 0 ? readToolList(tools, 'partial_scan', warn) : undefined,
  }));
}

/**
 * Joins a saved tools/list page to the pages that follow it. The last page has no cursor, so alone it would
 * pass for the whole list. The result stays partial, since nothing shows that every page was saved.
 */
export async function* joinPages(items: AsyncIterable<SourceItem>): AsyncGenerator<SourceItem> {
  const pages: Observed[] = [];
  for await (const item of items) {
    if (item.kind !== 'observation') {
      yield item;
      continue;
    }
    const { source, name, toolList } = item.observation;
    const isPage = source === TOOLS_RESULT_SOURCE;
    if (!isPage || name !== pages[0]?.observation.name) yield* join(pages.splice(0));
    if (isPage && (pages.length > 0 || toolList?.basis !== 'declared')) pages.push(item);
    else yield item;
  }
  yield* join(pages);
}
