import { join } from "node:path";
import { secret } from "~/domain/installation";
import { getSettings } from "~/domain/settings";
import type { Config } from "~/lib/config";
import type { SavedConnections } from "~/lib/connections";
import { smtpUrl } from "~/lib/mail-server";
import { smtpMailer, type Mailer } from "~/services/mailer";
import { SIGNATURE_HEADER } from "~/services/paystack/signature";
import type { Send } from "~/services/paystack/transport";
import { createPracticeGateway } from "~/services/practice-gateway/gateway";
import { receiveWebhook } from "../payments/webhook";
import { shop, type Shop } from "../shop";
import { GATEWAY_BOOKS } from "../startup/data-folder";
import { storedConnection } from "./store";

/** These ports speak TLS from the first byte. Others are asked to start it. */
const TLS_PORTS = [465, 2465];

export function mailerFor({
  host,
  port,
  user,
  mailPassword,
  from,
}: SavedConnections["mail"]): Mailer {
  const scheme = TLS_PORTS.includes(port) ? "smtps://" : "smtp://";
  const url = smtpUrl(scheme, user, mailPassword, `${host}:${port}`);
  return smtpMailer({ url, from }, () => getSettings("shop").name);
}

function connectMail({ smtp, dataDir }: Config): Mailer | undefined {
  if (smtp) return smtpMailer(smtp);
  const saved = storedConnection(dataDir, "mail");
  return saved && mailerFor(saved);
}

function connectPayments(config: Config): Pick<Shop, "paystack" | "practiceGateway"> {
  const { apiUrl } = config.paystack;
  const secretKey =
    config.paystack.secretKey ?? storedConnection(config.dataDir, "paystack")?.secretKey;
  if (secretKey) return { paystack: { apiUrl, secretKey } };
  if (config.mode === "live") return {};

  const practiceKey = `sk_test_${secret("practice-key")}`;
  const practiceGateway = createPracticeGateway({
    file: join(config.dataDir, GATEWAY_BOOKS),
    secretKey: practiceKey,
    instantRefunds: true,
    deliverWebhook: ({ body, headers }) =>
      receiveWebhook(Buffer.from(body), headers[SIGNATURE_HEADER] ?? null),
  });
  const send: Send = async (url, request) => {
    const response = await practiceGateway.handle(new Request(url, request));
    return { status: response.status, text: await response.text() };
  };
  return {
    practiceGateway,
    paystack: { apiUrl: "http://127.0.0.1", secretKey: practiceKey, send },
  };
}

/** Gives the open shop its Paystack and its mail server: the environment's, or else the saved ones. */
export function connectServices(): void {
  const running = shop();
  running.practiceGateway?.books.close();
  const { paystack, practiceGateway } = connectPayments(running.config);
  Object.assign(running, { paystack, practiceGateway, mailer: connectMail(running.config) });
}
