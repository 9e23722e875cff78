import type { Attack } from '../../../model/attack.js';
import type { ToolRecord } from '../../../model/tool-record.js';
import { ATTACKS } from '../../../service/attacks.js';
import { link, list, note, paragraph, section, table, type View } from '../view.js';
import { toolsAcrossServers } from './parts.js';

export function attacksView(): View {
  const rows = ATTACKS.map(({ id, title, exposure }) => [link(title, `/attacks/${id}`), exposure]);
  return {
    path: '/attacks',
    title: 'Attack patterns',
    lead: 'How the access that tools give an agent is abused, and what stops it.',
    sections: [section('Patterns', table(['Attack', 'What is open to it'], rows))],
  };
}

export function attackView(attack: Attack, examples: readonly ToolRecord[]): View {
  const caveat = note(
    'These tools, or their servers, fit the description above. That does not mean that they are malicious or were attacked.',
  );
  return {
    path: `/attacks/${attack.id}`,
    title: attack.title,
    above: link('Attack patterns', '/attacks'),
    sections: [
      section('How it works', paragraph(attack.description)),
      section('What is open to it', paragraph(attack.exposure)),
      section('Defences', list(attack.defences)),
      section('Example tools', examples.length > 0 && caveat, toolsAcrossServers(examples)),
    ],
    aside: [section('In public frameworks', list(attack.references.map(({ framework, id }) => `${framework}: ${id}`)))],
  };
}
