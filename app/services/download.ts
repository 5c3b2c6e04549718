import { lookup } from "node:dns/promises";
import { once } from "node:events";
import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { isIP, type LookupFunction } from "node:net";
import ipaddr from "ipaddr.js";
import { Refusal } from "~/lib/refusal";
import { MEGABYTE } from "~/lib/uploads";

const MOST_REDIRECTS = 5;

/** How names are looked up, and which addresses may be reached. */
export interface Network {
  resolve(host: string): Promise<string[]>;
  allows(address: string): boolean;
}

export const PUBLIC_INTERNET: Network = {
  resolve: async (host) => (await lookup(host, { all: true })).map(({ address }) => address),
  allows(address) {
    const parsed = ipaddr.process(address);
    // All public IPv6 lies in this block. Outside it are forms that wrap an IPv4 address.
    const isGlobal = parsed.kind() === "ipv4" || parsed.match(ipaddr.parseCIDR("2000::/3"));
    return isGlobal && parsed.range() === "unicast";
  },
};

/** The addresses that a URL leads to, if all of them are allowed. It connects to nothing. */
export async function addressesOf(url: URL, network: Network): Promise<string[]> {
  if (!/^https?:$/.test(url.protocol) || url.username || url.password) {
    throw new Refusal("Only plain http and https addresses are fetched");
  }
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const addresses = isIP(host) ? [host] : await network.resolve(host).catch(() => []);
  if (addresses.length === 0) throw new Refusal(`${host} could not be found`);
  if (!addresses.every(network.allows)) throw new Refusal(`${host} is not a public address`);
  return addresses;
}

async function get(url: URL, network: Network, signal: AbortSignal): Promise<IncomingMessage> {
  const timedOut = once(signal, "abort").then(() => []);
  const checked = await Promise.race([addressesOf(url, network), timedOut]);
  signal.throwIfAborted();

  // A second look-up could answer differently, so the connection gets the addresses just checked.
  const all = checked.map((address) => ({ address, family: isIP(address) }));
  const pinned: LookupFunction = (_host, _options, done) => process.nextTick(done, null, all);
  const options = { lookup: pinned, autoSelectFamily: true, agent: false, signal };
  const headers = { "User-Agent": "Shea", Accept: "image/webp,image/jpeg,image/png,image/*" };

  return new Promise((resolve, reject) => {
    const client = url.protocol === "https:" ? https : http;
    client.get(url, { ...options, headers }, resolve).on("error", reject);
  });
}

async function bodyOf(response: IncomingMessage, most: number): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of response as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size > most) throw new Refusal(`The file is larger than ${most / MEGABYTE} MB`);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

interface Limits {
  bytes: number;
  /** For everything, from the first look-up to the last byte. */
  milliseconds: number;
}

/** Fetches an address that a user gave. Whatever goes wrong is a `Refusal`. */
export async function download(address: string, limits: Limits, network: Network): Promise<Buffer> {
  if (!URL.canParse(address)) throw new Refusal("That is not a web address");
  const signal = AbortSignal.timeout(limits.milliseconds);
  let url = new URL(address);

  try {
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects += 1) {
      const response = await get(url, network, signal);
      const { statusCode = 0, headers } = response;
      if (statusCode === 200) return await bodyOf(response, limits.bytes);

      response.destroy();
      const isRedirect = statusCode >= 300 && statusCode < 400;
      if (!isRedirect || !headers.location) throw new Refusal(`The site answered ${statusCode}`);
      url = new URL(headers.location, url);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(signal.aborted ? "The site took too long" : "The site could not be reached");
  }
  throw new Refusal("The site redirected too many times");
}
