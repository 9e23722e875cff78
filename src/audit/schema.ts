import { z } from 'zod';
import { residualSchema } from '../model/residual.js';
import { AUTH_TYPES, CATEGORIES, GRADES, IDENTITY_LEVELS, SEVERITIES, STATUSES } from '../model/vocabulary.js';

const AUDIT_STATUSES = ['found', 'ambiguous', 'unknown'] as const;
const AUDIT_WARNINGS = [
  'unknown-server',
  'ambiguous-server',
  'ungraded-server',
  'source-gaps',
  'riskier-related',
  'bad-faith',
  'doubtful-wording',
  'withdrawn',
  'deprecated',
  'unpinned',
  'version-differs',
  'stale-record',
  'vulnerable',
  'malicious-package',
  'host-access',
  'broad-folder',
  'literal-secret',
  'plain-http',
  'look-alike',
  'unread-section',
] as const;
export type AuditWarningRule = (typeof AUDIT_WARNINGS)[number];

const grade = z.enum(GRADES);
const side = z.array(z.string()).default([]).describe('Aliases of the servers on this side.');

const auditedToolSchema = z
  .object({
    name: z.string(),
    category: z.enum(CATEGORIES),
    severity: z.enum(SEVERITIES),
    undecided: z.boolean().default(false).describe('The category is a guess.'),
    grade: grade.describe('What this tool alone would give a server. F means that it is poisoned.'),
    digest: z.string(),
  })
  .meta({ id: 'AuditedTool' });
export type AuditedTool = z.infer<typeof auditedToolSchema>;

const auditedServerSchema = z
  .object({
    alias: z.string().describe("The server's name in the configuration."),
    target: z.string().nullable().describe('The bare package or endpoint. Null when neither could be worked out.'),
    disabled: z.boolean(),
    status: z.enum(AUDIT_STATUSES),
    slug: z.string().nullable(),
    name: z
      .string()
      .optional()
      .describe("The record's name. It, `identity` and `auth` are set when one record matches."),
    identity: z.object({ level: z.enum(IDENTITY_LEVELS), publisher: z.string().nullable() }).optional(),
    auth: z.enum(AUTH_TYPES).optional(),
    findings: z
      .array(z.object({ rule: z.string(), severity: z.enum(SEVERITIES), message: z.string() }))
      .optional()
      .describe("The record's findings, as published."),
    namesOnly: z.boolean().optional().describe('The tools that set the grade are known by their names alone.'),
    grade: grade.nullable().describe("For an ambiguous match, the worst candidate's."),
    atLeast: z.boolean().default(false).describe('The tool list has gaps, so the true grade may be worse.'),
    score: z.int().nullable().default(null).describe('From 0 to 100, and higher is riskier. Null when `grade` is.'),
    readOnlyWhen: z.array(z.string()).default([]).describe('The settings that would switch off its tools that write.'),
    configured: z
      .object({ grade, reason: z.string(), tools: z.array(auditedToolSchema).describe('The tools that remain.') })
      .optional()
      .describe('Set when a read-only switch or a gateway narrows the server. `atLeast` holds for this grade too.'),
    assessedVersion: z.string().nullable().describe('The latest version whose tools the grade covers.'),
    candidates: z.array(z.string()).describe('Slugs of the servers that an ambiguous match may be.'),
    probable: z
      .array(
        z.object({
          slug: z.string(),
          name: z.string(),
          grade: grade.nullable(),
          atLeast: z.boolean().optional(),
          status: z.enum(STATUSES).optional(),
        }),
      )
      .describe('Records that an unknown package probably is. They do not count as found.'),
    criticalTools: z.array(z.string()),
    tools: z.array(auditedToolSchema).describe("Riskiest first. For an ambiguous match, every candidate's."),
    warnings: z.array(
      z.object({
        rule: z.enum(AUDIT_WARNINGS),
        message: z.string(),
        advice: z.string().optional().describe('What to change.'),
        advisory: z
          .object({ id: z.string(), aliases: z.array(z.string()), severity: z.enum(SEVERITIES).nullable() })
          .optional()
          .describe('Set when it affects a pinned version. The gate goes by it.'),
      }),
    ),
  })
  .meta({ id: 'AuditedServer' });
export type AuditedServer = z.infer<typeof auditedServerSchema>;

export const auditSchema = z
  .object({
    servers: z.array(auditedServerSchema).describe('In the order of the configuration.'),
    advisoriesLoaded: z
      .boolean()
      .default(false)
      .describe('When false, no package was checked for vulnerabilities or malware.'),
    collisions: z
      .array(z.object({ tool: z.string(), aliases: z.array(z.string()) }))
      .describe('Tool names that several servers offer.'),
    grade: grade.nullable().default(null).describe('Of all the known tools together. Null when no server has a grade.'),
    atLeast: z.boolean().default(false).describe('Some tools are unknown, so the true grade may be worse.'),
    score: z.int().nullable().default(null),
    configured: z
      .object({ grade, score: z.int() })
      .optional()
      .describe('Of the tools that remain, when a launch narrows some server. `residual` starts from these.'),
    engineVersion: z.string().optional(),
    residual: residualSchema.optional().describe('What runs with nobody asked under the merged policy of each preset.'),
    trifecta: z
      .object({
        message: z.string(),
        aliases: z.array(z.string()),
        privateData: side,
        untrustedContent: side,
        waysOut: side,
        advice: z.string().default('').describe('Names the servers on each side, and says what to do.'),
      })
      .nullable()
      .describe('Set when the stack combines private data, untrusted content and a way out.'),
    policy: z
      .object({
        format: z.string(),
        preset: z.string(),
        destination: z.string().optional().describe('Where the file goes.'),
        text: z.string(),
        losses: z.array(z.string()),
      })
      .describe('One file for all the servers, and what its format could not express.'),
  })
  .meta({ id: 'Audit' });
export type Audit = z.infer<typeof auditSchema>;

export const baselineSchema = z.strictObject({
  version: z.literal(1),
  servers: z.array(
    z.strictObject({
      ...auditedServerSchema.pick({ alias: true, target: true, status: true, slug: true, grade: true }).shape,
      atLeast: z.literal(true).optional(),
      withdrawn: z.literal(true).optional(),
      tools: z.array(z.strictObject({ name: z.string(), grade, digest: z.string() })),
    }),
  ),
});
export type Baseline = z.infer<typeof baselineSchema>;
