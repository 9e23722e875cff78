import ipaddr from 'ipaddr.js';

/** What the free tier counts as one caller. One IPv6 subscriber holds a whole /64. */
export function callerOf(address: string): string {
  if (!address.includes(':')) return address;
  // Some proxies append the client's port, which would make each connection a new caller.
  const bare = /^\[(.+)\](?::\d+)?$/.exec(address)?.[1] ?? /^([\d.]+):\d+$/.exec(address)?.[1] ?? address;
  if (!bare.includes(':') || !ipaddr.isValid(bare)) return bare;
  const parsed = ipaddr.process(bare);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}
