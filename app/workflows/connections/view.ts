import {
  modeOfKey,
  SERVICE_NAMES,
  type ConnectionSource,
  type ConnectionsView,
  type Service,
} from "~/lib/connections";
import { shop } from "../shop";
import { isStored, storedConnection } from "./store";

export function sourceOf(service: Service): ConnectionSource {
  const { paystack, smtp, dataDir } = shop().config;
  if (service === "paystack" ? paystack.secretKey : smtp) return "server";
  if (!isStored(service)) return "none";
  return storedConnection(dataDir, service) ? "saved" : "lost";
}

export function lostConnections(): string[] {
  const services = Object.keys(SERVICE_NAMES) as Service[];
  return services.filter((one) => sourceOf(one) === "lost").map((one) => SERVICE_NAMES[one]);
}

export function viewConnections(): ConnectionsView {
  const { paystack, practiceGateway, config } = shop();
  const mode = paystack ? modeOfKey(paystack.secretKey) : null;
  const mail = storedConnection(config.dataDir, "mail");
  return {
    paystack: { source: sourceOf("paystack"), mode: practiceGateway ? "practice" : mode },
    mail: {
      source: sourceOf("mail"),
      values: mail ? { host: mail.host, port: mail.port, user: mail.user, from: mail.from } : null,
    },
  };
}
