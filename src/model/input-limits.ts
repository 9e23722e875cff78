const MIB = 1024 * 1024;

/** What an input may hold. Each is far above any real listing; docs/limits.md states them. */
export const INPUT_LIMITS = {
  /** One JSON document or one line. A JSON Lines file is streamed, so its total size is free. */
  documentBytes: 256 * MIB,
  /** One YAML document. Parsing YAML costs far more than JSON. */
  yamlBytes: MIB,
  /** One server with its tools, as compact JSON. */
  recordBytes: 16 * MIB,
  /** Objects and arrays inside one another, counted from the record. */
  depth: 128,
  toolsPerServer: 10_000,
  serverNameLength: 300,
  toolNameLength: 500,
  urlLength: 8192,
} as const;

export function formatMebibytes(bytes: number): string {
  return `${bytes / MIB} MiB`;
}

export function nestsDeeperThan(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((child) => nestsDeeperThan(child, levels - 1));
}
