import { transaction } from "~/db/connection";
import { audit } from "~/domain/audit-log";
import { forgetFact } from "~/domain/installation";
import { releaseWaitingMail } from "~/domain/outbox";
import { hurryPaymentChecks } from "~/domain/payments/problems";
import { modeOfKey, SERVICE_NAMES, type SavedConnections, type Service } from "~/lib/connections";
import { Refusal } from "~/lib/refusal";
import { checkKey } from "~/services/paystack/key";
import { setTrouble } from "../health/troubles";
import { expectWebhooksAfresh } from "../payments/webhook";
import { shop } from "../shop";
import { connectServices, mailerFor } from "./connect";
import { isStored, storeConnection, storedConnection } from "./store";
import { sourceOf } from "./view";

function requireNotSetOnServer(service: Service): void {
  if (sourceOf(service) !== "server") return;
  throw new Refusal(
    `${SERVICE_NAMES[service]}: this is set on the server, and cannot be changed here`,
    {
      kind: "conflict",
    },
  );
}

/** Whoever changes these decides where the money goes and who reads the mail, so it is audited. */
function change(service: Service, what: string, actorId: number, write: () => void): void {
  transaction(() => {
    write();
    const message = `${SERVICE_NAMES[service]}: ${what}`;
    audit({ topic: "connections", message, path: "/admin/settings/connections", actorId });
  });
  connectServices();
  // What was wrong with the old one says nothing of the new.
  if (service === "mail") return setTrouble("mail-failing", undefined);
  setTrouble("paystack-refusing", undefined);
  expectWebhooksAfresh();
}

/** The key is tried first, since a mistyped one would stop every card payment. */
export async function savePaystackKey(secretKey: string, actorId: number): Promise<void> {
  const { mode, dataDir, paystack } = shop().config;
  const field = "secretKey";
  requireNotSetOnServer("paystack");
  if (mode === "demo" && modeOfKey(secretKey) === "live") {
    throw new Refusal("The demo takes only a test key, so that no real money moves", { field });
  }
  const problem = await checkKey({ apiUrl: paystack.apiUrl, secretKey });
  if (problem) throw new Refusal(`The key was not saved. ${problem}`, { field });

  change("paystack", `a ${modeOfKey(secretKey)} key was saved`, actorId, () =>
    storeConnection(dataDir, "paystack", { secretKey }),
  );
  hurryPaymentChecks();
}

type TypedMail = Omit<SavedConnections["mail"], "user" | "mailPassword"> &
  Partial<SavedConnections["mail"]>;

/** A password left blank is kept, but never sent to another server or under another name. */
function withPassword({ host, port, user = "", mailPassword, from }: TypedMail) {
  const saved = storedConnection(shop().config.dataDir, "mail");
  const isSameLogin = saved?.host === host && saved.port === port && saved.user === user;
  const password = mailPassword ?? (isSameLogin ? saved.mailPassword : "");
  if (user && !password) {
    throw new Refusal("Enter the mail password for this server", { field: "mailPassword" });
  }
  if (password && !user) throw new Refusal("User name is required", { field: "user" });
  return { host, port, user, mailPassword: password, from };
}

export async function saveMailServer(typed: TypedMail, actorId: number): Promise<void> {
  requireNotSetOnServer("mail");
  const server = withPassword(typed);
  const problem = await mailerFor(server).check();
  if (problem)
    throw new Refusal(
      `Nothing was saved. Check the server, port, user name and password. The shop was told: ${problem}`,
    );

  change("mail", `${server.host}, sending from ${server.from}`, actorId, () =>
    storeConnection(shop().config.dataDir, "mail", server),
  );
  releaseWaitingMail();
}

export function removeConnection(service: Service, actorId: number): void {
  requireNotSetOnServer(service);
  if (isStored(service))
    change(service, "removed", actorId, () => forgetFact(`connection:${service}`));
}
