export const listing = (name: string, rest = {}) => ({
  origin: 'registry' as const,
  source: 'official-registry',
  name,
  recordedAt: '2026-01-01T00:00:00.000Z',
  packages: [],
  remotes: [],
  ...rest,
});

export const npmPackage = (identifier: string, rest = {}) => ({ registryType: 'npm', identifier, ...rest });

export const scanned = (name: string, target: string, scan = {}, observedAt = '2026-02-01T00:00:00.000Z') =>
  listing(name, {
    origin: 'scan',
    source: 'scan',
    observedAt,
    scan: {
      kind: target.startsWith('npm:') ? 'package' : 'endpoint',
      target,
      outcome: 'listed',
      detail: '',
      protocolVersion: null,
      ...scan,
    },
  });
