import request from 'supertest';
import type { TestApp } from '../../support/app.js';
import { DESTROY, EXECUTE, PAY, READ, WRITE } from '../../support/builders.js';

export const ask = (app: TestApp, query: string, { key = '', variables = {} } = {}) =>
  request(app.url)
    .post('/graphql')
    .set(key ? { 'X-API-Key': key } : {})
    .send({ query, variables });

export const codes = ({ body }: request.Response) =>
  body.errors?.map((error: { extensions: { code: string } }) => error.extensions.code);

export const shops = (count: number) =>
  Array.from({ length: count }, (_, index) => ({
    name: `acme/shop-${String(index).padStart(2, '0')}`,
    tools: [READ, WRITE, EXECUTE, DESTROY, PAY],
  }));
