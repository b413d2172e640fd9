import { networkInterfaces } from 'node:os';
import type { ServerOptions } from './options.ts';

export interface Addresses {
  /** Where the server answers on this machine. */
  readonly local: string;
  /** Where phones on the same network reach it, the likeliest first. */
  readonly network: readonly string[];
  /** What goes into a link for someone else. A request's Host header, which its sender chooses, never does. */
  readonly shared: string;
}

const EVERY_ADDRESS = ['0.0.0.0', '::'];
const LOOPBACK = /^(localhost$|127\.|::1$)/;
/** The networks of containers and virtual machines, which no phone is on. */
const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vboxnet|vmnet|cni|podman|lxc|lxd)/i;

export function addressesOf({ host, port, publicUrl }: ServerOptions, interfaces = networkInterfaces): Addresses {
  const originOf = (name: string): string => `http://${name.includes(':') ? `[${name}]` : name}:${port}`;
  const isEverywhere = EVERY_ADDRESS.includes(host);
  const local = originOf(isEverywhere ? '127.0.0.1' : host);
  const names = isEverywhere ? networkAddresses(interfaces()) : [host].filter((name) => !LOOPBACK.test(name));
  const network = names.map(originOf);
  return { local, network, shared: publicUrl?.origin ?? network[0] ?? local };
}

function networkAddresses(interfaces: ReturnType<typeof networkInterfaces>): string[] {
  const homeFirst = (address: string): number => (address.startsWith('192.168.') ? 0 : 1);
  return Object.entries(interfaces)
    .flatMap(([name, entries = []]) => (VIRTUAL_INTERFACE.test(name) ? [] : entries))
    .filter(({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'))
    .map(({ address }) => address)
    .sort((a, b) => homeFirst(a) - homeFirst(b));
}
