import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Ajv2020 } from 'ajv/dist/2020.js';
import formats from 'ajv-formats';
import { describe, expect, onTestFinished, test } from 'vitest';
import { parse } from 'yaml';
import { registryRow } from '../../../src/catalogue/registry-document.js';
import { readRegistryEntry } from '../../../src/sources/formats/registry.js';
import { startApp } from '../../support/app.js';
import { npm, registryEntry } from '../../support/builders.js';

const corpus = process.env.TOOLGRADE_CORPUS ?? '';
const specification = join(corpus, '..', 'specs', 'openapi.yaml');

function validator(schema: string) {
  const ajv = formats.default(new Ajv2020({ strict: false }));
  ajv.addSchema({ components: parse(readFileSync(specification, 'utf8')).components }, 'api');
  return ajv.compile({ $ref: `api#/components/schemas/${schema}` });
}

async function appWith(records: unknown[]) {
  const app = await startApp();
  onTestFinished(() => app.close());
  await app.load(records);
  return app;
}

describe.skipIf(!corpus || !existsSync(specification))(
  "the registry's OpenAPI document (needs TOOLGRADE_CORPUS)",
  () => {
    test('accepts every route, with a manifest and an entry of an older schema', async () => {
      const packages = [npm('old', { version: '', package_arguments: [{ type: 'positional', name: 'folder' }] })];
      const old = registryEntry('com.acme/old', { $schema: '', repository: { url: '', source: '' }, packages });
      const app = await appWith([old, { name: 'net.local/own', description: 'Ours.', version: '1' }]);
      const versions = '/v0.1/servers/com.acme%2Fold/versions';
      for (const path of ['/v0.1/servers', '/v0.1/servers?limit=1', versions, `${versions}/latest`]) {
        const valid = validator(path.endsWith('latest') ? 'ServerResponse' : 'ServerList');
        valid((await app.get(path).expect(200)).body);
        expect(valid.errors).toBeNull();
      }
    });

    test.each(['2025-12', '2026-03'])(
      'accepts nearly all rows of the %s dump',
      async (month) => {
        const dump = JSON.parse(readFileSync(join(corpus, `official-registry-${month}.json`), 'utf8'));
        const entries: unknown[] = dump.servers ?? dump;
        const valid = validator('ServerResponse');
        const rows = entries
          .flatMap((entry) => readRegistryEntry(entry, month))
          .flatMap((item) => (item.kind === 'observation' ? { ...item.observation, recordedAt: '' } : []))
          .map((listing) => ({
            listing,
            version: listing.version ?? 'unknown',
            isLatest: true,
            slug: 's',
            grade: null,
          }));
        const misfits = rows.flatMap((row) =>
          valid(JSON.parse(JSON.stringify(registryRow(row, 'http://localhost'))))
            ? []
            : `${valid.errors?.[0]?.instancePath.replace(/\/\d+/g, '')} ${valid.errors?.[0]?.message}`,
        );
        console.info(`${month}: ${misfits.length} of ${rows.length} rows do not fit`, new Set(misfits));
        expect(misfits.length / rows.length).toBeLessThan(0.002);

        const app = await appWith(entries.filter((_, index) => index % 30 === 0));
        const { servers } = (await app.get('/v0.1/servers?limit=100')).body;
        expect(servers.length).toBeGreaterThan(50);
        expect(servers.filter((row: unknown) => !valid(row)).length / servers.length).toBeLessThan(0.05);
      },
      60_000,
    );
  },
);
