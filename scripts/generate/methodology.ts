import { METHOD, METHOD_LEAD, type MethodSection } from '../../src/assessment/methodology.js';

function renderTable([header, ...rows]: NonNullable<MethodSection['table']>): string {
  return [header, header.map(() => '---'), ...rows.map(([id, ...cells]) => [`\`${id}\``, ...cells])]
    .map((row) => `| ${row.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

export function renderMethodology(): string {
  const parts = [
    '<!-- Generated from the rules by `npm run generate`. -->\n# Methodology',
    METHOD_LEAD,
    'A catalogue serves this page at `/methodology`. See also [accuracy](accuracy.md) and [correcting a verdict](cli.md#correcting-a-verdict).',
    ...METHOD.flatMap(({ title, text, table }) => [`## ${title}`, text, ...(table ? [renderTable(table)] : [])]),
  ];
  return `${parts.join('\n\n')}\n`;
}
