/** The outside services that the owner can connect in Settings, with what she types for each. */
export interface SavedConnections {
  paystack: { secretKey: string };
  mail: { host: string; port: number; user: string; mailPassword: string; from: string };
}

export type Service = keyof SavedConnections;

export const SERVICE_NAMES: Record<Service, string> = {
  paystack: "Paystack key",
  mail: "Mail server",
};

/** "server" is the environment, which wins. "lost" was saved, and cannot be read here. */
export type ConnectionSource = "server" | "saved" | "lost" | "none";

/** All that a page may know of the connections. */
export interface ConnectionsView {
  paystack: { source: ConnectionSource; mode: "test" | "live" | "practice" | null };
  mail: {
    source: ConnectionSource;
    values: Omit<SavedConnections["mail"], "mailPassword"> | null;
  };
}

export const modeOfKey = (secretKey: string) =>
  secretKey.startsWith("sk_live_") ? "live" : "test";
