import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { closeDatabase, migrateDatabase, openDatabase } from "~/db/connection";
import { remember, secret } from "~/domain/installation";
import { SetupError, type Config } from "~/lib/config";
import { SIGNATURE_HEADER } from "~/services/paystack/signature";
import { createPracticeGateway } from "~/services/practice-gateway/gateway";
import { diskStorage } from "~/services/storage/disk";
import { receiveWebhook } from "../payments/webhook";
import { log, setShop, shop, type Shop } from "../shop";

/** Opens the database and connects the outside services. Every command begins here. */
export function openShop(config: Config): void {
  log.level = config.logLevel;
  openData(config);

  setShop({
    config,
    address: config.shopUrl ?? `http://${config.host}:${config.port}`,
    storage: diskStorage(join(config.dataDir, "media")),
    ...connectPayments(config),
  });
}

export function closeShop(): void {
  shop().practiceGateway?.books.close();
  closeDatabase();
  setShop(undefined);
}

function openData({ dataDir, mode }: Config): void {
  try {
    mkdirSync(dataDir, { recursive: true, mode: 0o700 });
    openDatabase(join(dataDir, "shop.sqlite"));
  } catch (error) {
    throw new SetupError(`DATA_DIR (${dataDir}) cannot be used: ${String(error)}`);
  }
  migrateDatabase();

  const storedMode = remember("mode", mode);
  if (storedMode !== mode) {
    closeDatabase();
    const remedy = mode === "live" ? "unset SHOP_URL" : "set SHOP_URL";
    throw new SetupError(
      `DATA_DIR (${dataDir}) holds a ${storedMode} shop: ${remedy}, or choose another DATA_DIR`,
    );
  }
}

function connectPayments(config: Config): Pick<Shop, "paystack" | "practiceGateway"> {
  const { apiUrl, secretKey } = config.paystack;
  if (secretKey) return { paystack: { apiUrl, secretKey } };
  if (config.mode === "live") return {};

  const practiceKey = `sk_test_${secret("practice-key")}`;
  const practiceGateway = createPracticeGateway({
    file: join(config.dataDir, "practice-gateway.sqlite"),
    secretKey: practiceKey,
    deliverWebhook: ({ body, headers }) =>
      receiveWebhook(Buffer.from(body), headers[SIGNATURE_HEADER] ?? null),
  });
  return {
    practiceGateway,
    paystack: { apiUrl: "http://127.0.0.1", secretKey: practiceKey, send: practiceGateway.handle },
  };
}
