import { advisoryLabel } from '../../../model/advisory-label.js';
import { PRESETS } from '../../../model/residual.js';
import { knowsTools, type ServerSummary } from '../../../model/server-record.js';
import type { Candidate } from '../../../service/servers.js';
import {
  type Block,
  form,
  link,
  list,
  name,
  note,
  paragraph,
  prose,
  type Section,
  type Span,
  section,
  type Text,
  tag,
  type View,
} from '../view.js';
import { AUTH_LABELS, day, gradeTag, identityTag, serverLink, statusTags, words } from './labels.js';
import { policyPath, remainingRisk } from './policy.js';

export const MAX_COMPARED = 6;
const SHOWN_ADVISORIES = 3;
const UNKNOWN = 'Unknown';

export interface Unsettled {
  name: string;
  ambiguous: boolean;
  choices: readonly Candidate[];
}

const namesQuery = (names: readonly string[]): string => `names=${names.map(encodeURIComponent).join(',')}`;
const comparePath = (names: readonly string[]): string => `/compare?${namesQuery(names)}`;

type Row = readonly [label: string, cell: (server: ServerSummary) => Text];

const ROWS: readonly Row[] = [
  ['Grade', (server) => [gradeTag(server.risk), ...statusTags(server)]],
  ['Why', ({ risk }) => [prose(risk.reasons.join(' '))]],
  ['Score', ({ risk }) => (risk.score === null ? UNKNOWN : `${risk.score} of 100`)],
  [
    'Factors',
    ({ risk }) =>
      risk.factors.map(({ factor, points }) => `${words(factor)} ${points}`).join(' + ') ||
      (risk.grade ? 'None' : UNKNOWN),
  ],
  ['Tools', (server) => (knowsTools(server) ? String(server.toolCount) : UNKNOWN)],
  ['Capabilities', capabilities],
  [
    'Identity',
    ({ identity }) => [identityTag(identity.level), ...(identity.publisher ? [' ', name(identity.publisher)] : [])],
  ],
  ['Auth', ({ auth }) => AUTH_LABELS[auth.type]],
  ['Advisories', advisories],
  [
    'Last release',
    ({ version, releasedAt }) => [
      ...(version ? [name(version), ', '] : []),
      releasedAt ? day(releasedAt) : 'date unknown',
    ],
  ],
  ...PRESETS.map((preset): Row => [`Under the ${preset} policy`, ({ risk }) => remainingRisk(risk, preset)]),
  ['Next step', ({ slug }) => link('Get its policy', policyPath(slug))],
];

function capabilities(server: ServerSummary): Text {
  if (server.capabilities.length === 0) return knowsTools(server) ? 'None found' : UNKNOWN;
  return server.capabilities.flatMap((id) => [link(tag(words(id)), `/tools?capability=${id}`), ' ']);
}

function advisories({ advisories: all }: ServerSummary): Text {
  const shown = all
    .slice(0, SHOWN_ADVISORIES)
    .flatMap((item): Span[] => [name(item.id), ' ', prose(advisoryLabel(item)), '. ']);
  const more = all.length - SHOWN_ADVISORIES;
  return all.length === 0 ? 'None loaded' : [...shown, more > 0 ? `And ${more} more.` : ''];
}

export function compareView(
  names: readonly string[],
  servers: readonly ServerSummary[],
  unsettled: readonly Unsettled[],
): View {
  const slugs = servers.map(({ slug }) => slug);
  const enough = servers.length > 1;
  const matrix: Block = {
    kind: 'matrix',
    heads: servers.map(serverLink),
    rows: ROWS.map(([label, cell]) => [label, servers.map(cell)]),
  };
  return {
    title: 'Compare servers',
    path: enough ? comparePath(slugs) : '/compare',
    description:
      'Compare MCP servers by risk, capabilities, identity, auth, advisories and what remains under a policy.',
    caveat: shortfall(names.length, servers.length + unsettled.length),
    sections: [
      section(
        'Servers',
        form({
          action: '/compare',
          fields: [
            {
              type: 'text',
              name: 'names',
              label: 'Two to six names, separated by commas',
              value: names.join(', '),
              required: true,
            },
          ],
          submit: 'Compare',
        }),
      ),
      unsettledSection(names, unsettled),
      section(
        'Side by side',
        enough && matrix,
        enough &&
          note(
            'A higher score is riskier. To run them together, ',
            link('check them as a stack', `/stack?${namesQuery(slugs)}`),
            '.',
          ),
      ),
    ],
  };
}

function shortfall(names: number, servers: number): string | undefined {
  if (names > MAX_COMPARED)
    return `That is ${names} names. Remove some, since at most ${MAX_COMPARED} can be compared.`;
  if (servers !== 1) return undefined;
  return names > 1 ? 'These names all mean one server. Add another.' : 'Add another server to compare it with.';
}

function unsettledSection(names: readonly string[], unsettled: readonly Unsettled[]): Section {
  const blocks = unsettled.flatMap(({ name: typed, ambiguous, choices }) => {
    const replaced = (...slug: string[]): string =>
      comparePath(names.flatMap((each) => (each === typed ? slug : each)));
    return [
      paragraph(
        ambiguous ? 'Several servers go by ' : 'No server goes by ',
        name(typed),
        choices.length > 0 ? '. Pick one:' : '.',
      ),
      list([
        ...choices.map((choice) => [
          link(name(choice.name), replaced(choice.slug)),
          ' ',
          gradeTag(choice),
          ' ',
          identityTag(choice.identity),
          ...statusTags(choice),
        ]),
        link('Leave it out', replaced()),
      ]),
    ];
  });
  return section('Which server do you mean?', ...blocks);
}
