import { z } from 'zod';
import { GRADES } from './vocabulary.js';

export const PRESETS = ['recommended', 'read-only', 'supervised', 'guarded'] as const;
export type Preset = (typeof PRESETS)[number];

const residualRiskSchema = z
  .object({
    grade: z.enum(GRADES).nullable().describe('F stays F under any policy. Null when no source lists the tools.'),
    score: z.int().min(0).max(100).nullable(),
    trifecta: z.boolean().describe('Whether the tools that need no approval still form the trifecta.'),
  })
  .meta({ id: 'ResidualRisk' });
export type ResidualRisk = z.infer<typeof residualRiskSchema>;

export const residualSchema = z
  .object(byPreset(() => residualRiskSchema))
  .meta({ id: 'Residual', description: 'By preset, the risk of the tools that run with nobody asked.' });
export type Residual = z.infer<typeof residualSchema>;

export function byPreset<Value>(make: (preset: Preset) => Value): Record<Preset, Value> {
  return Object.fromEntries(PRESETS.map((preset) => [preset, make(preset)])) as Record<Preset, Value>;
}
