import { z } from 'zod';
import { AUTH_TYPES, CATEGORIES, GRADES } from './vocabulary.js';

const shareSchema = z.object({ count: z.int(), share: z.number().min(0).max(1) }).meta({ id: 'Share' });
export type Share = z.infer<typeof shareSchema>;

export const statsSchema = z
  .object({
    servers: z.int().describe('Servers that are not deleted. Every other figure is of these.'),
    graded: z.int(),
    tools: z.int(),
    verified: z.int(),
    grades: z.record(z.enum([...GRADES, 'ungraded']), shareSchema).describe('Shares of all servers.'),
    categories: z.record(z.enum(CATEGORIES), shareSchema).describe('Shares of all tools.'),
    auth: z.record(z.enum(AUTH_TYPES), shareSchema).describe('Shares of all servers.'),
  })
  .meta({ id: 'Stats' });
export type Stats = z.infer<typeof statsSchema>;
