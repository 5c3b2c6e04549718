import { join } from "node:path";
import { closeDatabase } from "~/db/connection";
import { secret } from "~/domain/installation";
import type { Config } from "~/lib/config";
import { smtpMailer } from "~/services/mailer";
import { SIGNATURE_HEADER } from "~/services/paystack/signature";
import { createPracticeGateway } from "~/services/practice-gateway/gateway";
import { s3Storage } from "~/services/storage/s3";
import { localMedia } from "../media/files";
import { receiveWebhook } from "../payments/webhook";
import { log, setShop, shop, type Shop } from "../shop";
import { GATEWAY_BOOKS, openData } from "./data-folder";

/** Opens the database and connects the outside services. Every command begins here. */
export function openShop(config: Config): void {
  log.level = config.logLevel;
  openData(config);

  setShop({
    config,
    address: config.shopUrl ?? `http://${config.host}:${config.port}`,
    storage: config.s3 ? s3Storage(config.s3) : localMedia(config.dataDir),
    mailer: config.smtp && smtpMailer(config.smtp),
    ...connectPayments(config),
  });
}

export function closeShop(): void {
  shop().practiceGateway?.books.close();
  closeDatabase();
  setShop(undefined);
}

function connectPayments(config: Config): Pick<Shop, "paystack" | "practiceGateway"> {
  const { apiUrl, secretKey } = config.paystack;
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
  return {
    practiceGateway,
    paystack: { apiUrl: "http://127.0.0.1", secretKey: practiceKey, send: practiceGateway.handle },
  };
}
