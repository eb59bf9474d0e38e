import ipaddr from 'ipaddr.js';

/** What the limits count as one client: an address without its port, and in IPv6 the /64 that one household holds. */
export function clientAt(written: string): string {
  const [, bracketed, beforePort] = /^\[(.+)\](?::\d+)?$|^([^:]+):\d+$/.exec(written) ?? [];
  const text = bracketed ?? beforePort ?? written;
  if (!ipaddr.isValid(text)) return text;
  const address = ipaddr.process(text);
  return address.toByteArray().slice(0, 8).join('.');
}
