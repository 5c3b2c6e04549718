import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeFact, readFact } from "~/domain/installation";
import { randomToken } from "~/domain/random";
import type { SavedConnections, Service } from "~/lib/connections";
import { seal, unseal } from "~/services/seal";
import { SECRETS_KEY } from "../startup/data-folder";

// What the owner saves is sealed in the database, with a key that stays beside it and out of every
// archive. A backup that goes astray then gives nothing away.

export function readSecretsKey(dataDir: string): string | undefined {
  const file = join(dataDir, SECRETS_KEY);
  return (existsSync(file) && readFileSync(file, "utf8")) || undefined;
}

export function writeSecretsKey(dataDir: string, key: string): string {
  writeFileSync(join(dataDir, SECRETS_KEY), key, { mode: 0o600, flush: true });
  return key;
}

export function storeConnection<Name extends Service>(
  dataDir: string,
  service: Name,
  connection: SavedConnections[Name],
): void {
  const key = readSecretsKey(dataDir) ?? writeSecretsKey(dataDir, randomToken());
  writeFact(`connection:${service}`, seal(JSON.stringify(connection), key));
}

export const isStored = (service: Service) => readFact(`connection:${service}`) !== undefined;

/** Nothing, if none is stored or the key that sealed it is gone. */
export function storedConnection<Name extends Service>(
  dataDir: string,
  service: Name,
): SavedConnections[Name] | undefined {
  const [sealed, key] = [readFact(`connection:${service}`), readSecretsKey(dataDir)];
  const text = sealed && key && unseal(sealed, key);
  return text ? JSON.parse(text) : undefined;
}
