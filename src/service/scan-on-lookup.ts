import type { ScanRequestStatus } from '../model/scan.js';
import { findPackageRef, packageName } from '../trust/locators.js';
import type { Visit } from './visit.js';

const NPM_NAME = /^(@[a-z0-9][\w.-]{0,100}\/)?[a-z0-9][\w.-]{0,100}$/;

const SAYS: Readonly<Record<ScanRequestStatus, string>> = {
  queued: 'A scan of that npm package is queued: ask again in a few minutes.',
  'requested-earlier':
    'A scan of that npm package was asked for within the last day, and has not listed any tools yet.',
  capped: "No scan was queued, since today's allowance of scans is used up.",
};

/** Where the operator allows it, a keyed miss on what is plainly an npm package asks for a scan. */
export async function scanOnMiss(
  { context, grant }: Visit,
  typed: string,
): Promise<{ scan: ScanRequestStatus; says: string } | undefined> {
  if (!context.requestScan || !grant || grant.publishable) return undefined;
  const text = typed.trim();
  const ref = findPackageRef(text) ?? (/^@|mcp/i.test(text) ? { registryType: 'npm', identifier: text } : undefined);
  if (ref?.registryType !== 'npm' || !NPM_NAME.test(packageName(ref))) return undefined;
  const scan = await context.requestScan(packageName(ref), grant.licence.id);
  return { scan, says: SAYS[scan] };
}
