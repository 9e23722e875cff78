export interface CategoryRule {
  id: string;
  title: string;
  description: string;
}

export const CATEGORY_RULES: readonly CategoryRule[] = [
  { id: 'name-verb', title: 'Verb in the name', description: 'The name holds a verb that says what a call does.' },
  { id: 'description-verb', title: 'Main verb of the description', description: 'The description opens with a verb.' },
];
