import { z } from 'zod';
import { listAuditLog, type Operator } from '../../licensing/audit-log.js';
import { createKey, keyTermsSchema, listKeys, revokeKey, rotateKey } from '../../licensing/keys.js';
import { createLicence, getLicence, listLicences, newLicenceSchema, updateLicence } from '../../licensing/licences.js';
import { getUsage } from '../../licensing/usage.js';
import { MAX_PAGE_SIZE } from '../../model/queries.js';
import type { Visit } from '../../service/visit.js';
import { json, type Reply } from '../reply.js';
import { type Endpoint, endpoint } from '../rest/route.js';
import { usageQuery, usageReply } from '../rest/usage.js';

function operatorOf({ context: { db, offer } }: Visit): Operator {
  return { db, offer, actor: 'admin-api' };
}

async function answer(result: Promise<unknown>): Promise<Reply> {
  const value = await result;
  return { ...json(Array.isArray(value) ? { items: value, nextCursor: null } : value), volatile: true };
}

export const ADMIN_ROUTES: readonly Endpoint[] = [
  endpoint({ path: '/admin/licences', handle: (visit) => answer(listLicences(operatorOf(visit))) }),
  endpoint({
    method: 'post',
    path: '/admin/licences',
    status: 201,
    body: newLicenceSchema,
    handle: (visit, { body }) => answer(createLicence(operatorOf(visit), body)),
  }),
  endpoint({
    method: 'patch',
    path: '/admin/licences/{id}',
    body: newLicenceSchema.partial(),
    handle: (visit, { params, body }) => answer(updateLicence(operatorOf(visit), params.id, body)),
  }),
  endpoint({
    path: '/admin/licences/{id}/usage',
    query: usageQuery,
    handle: async ({ context: { db, offer } }, { params, query }) =>
      usageReply(await getUsage(db, await getLicence(db, offer, params.id), query.month), query.format),
  }),
  endpoint({
    method: 'post',
    path: '/admin/licences/{id}/keys',
    status: 201,
    body: keyTermsSchema.default({}),
    handle: (visit, { params, body }) => answer(createKey(operatorOf(visit), params.id, body)),
  }),
  endpoint({ path: '/admin/keys', handle: (visit) => answer(listKeys(visit.context.db)) }),
  endpoint({
    method: 'post',
    path: '/admin/keys/{id}/rotate',
    status: 201,
    body: z.strictObject({ overlapSeconds: z.int32().min(0).optional() }).default({}),
    handle: (visit, { params, body }) => answer(rotateKey(operatorOf(visit), params.id, body.overlapSeconds)),
  }),
  endpoint({
    method: 'delete',
    path: '/admin/keys/{id}',
    handle: (visit, { params: { id } }) => answer(revokeKey(operatorOf(visit), id).then(() => ({ id, revoked: true }))),
  }),
  endpoint({
    path: '/admin/audit-log',
    query: z.strictObject({ cursor: z.coerce.number().int().optional() }),
    async handle(visit, { query }) {
      const items = await listAuditLog(visit.context.db, MAX_PAGE_SIZE, query.cursor);
      return { ...json({ items, nextCursor: items[MAX_PAGE_SIZE - 1]?.id.toString() ?? null }), volatile: true };
    },
  }),
];
