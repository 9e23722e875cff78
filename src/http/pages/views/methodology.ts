import { METHOD, METHOD_LEAD } from '../../../assessment/methodology.js';
import { paragraph, section, table, type View } from '../view.js';

export function methodologyView(): View {
  return {
    path: '/methodology',
    title: 'Methodology',
    lead: METHOD_LEAD,
    sections: METHOD.map(({ title, text, table: [columns, ...rows] = [[]] }) =>
      section(title, paragraph(text), table(columns, rows)),
    ),
  };
}
