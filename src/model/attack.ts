import { z } from 'zod';

export const attackSchema = z
  .object({
    id: z.string(),
    title: z.string(),
    description: z.string().describe('How the attack works.'),
    exposure: z.string().describe('Which tools or servers are open to it.'),
    defences: z.array(z.string()),
    references: z.array(z.object({ framework: z.string(), id: z.string() })).describe('Its ids in public frameworks.'),
  })
  .meta({ id: 'Attack' });
export type Attack = z.infer<typeof attackSchema>;
