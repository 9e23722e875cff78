// Prints a server's grade and critical tools. Generate the types first:
//   npx openapi-typescript schema/openapi.json -o scripts/examples/api.generated.ts
//   npx tsx scripts/examples/typed-client.ts http://127.0.0.1:4000 server-memory
import createClient from 'openapi-fetch';
import type { paths } from './api.generated.js';

const [baseUrl, name = 'server-memory'] = process.argv.slice(2);
const client = createClient<paths>({ baseUrl, headers: { 'X-API-Key': process.env.TOOLGRADE_KEY } });

const { data, error } = await client.GET('/v1/servers/{name}', { params: { path: { name } } });
if (error) throw new Error(`${error.code}: ${error.detail}`);

const critical = data.tools?.filter((tool) => tool.severity === 'critical').map((tool) => tool.slug);
console.log(JSON.stringify({ slug: data.slug, grade: data.risk.grade, critical }));
