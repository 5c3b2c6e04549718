import { z } from "zod";
import { readSmtpUrl } from "./mail-server";

export const PAYSTACK_API_URL = "https://api.paystack.co";

export const PAYSTACK_KEY = /^sk_(test|live)_\S+$/;

export type Config = ReturnType<typeof parseConfig>;

/** A reason why the shop cannot start or a command cannot run, in words for the operator. */
export class SetupError extends Error {}

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];

function isSafeAddress(text: string): boolean {
  if (!URL.canParse(text)) return false;
  const { protocol, hostname } = new URL(text);
  return protocol === "https:" || (protocol === "http:" && LOOPBACK.includes(hostname));
}

const withoutLastSlash = (text: string) => text.replace(/\/$/, "");

const safeAddress = z
  .string()
  .refine(isSafeAddress, { error: "must be an https address, or http on loopback", abort: true })
  .transform(withoutLastSlash);

const webAddress = z
  .url({ protocol: /^https?$/, error: "must be an http or https address" })
  .transform(withoutLastSlash);

const proxyHops = z
  .string()
  .regex(/^(true|false|on|off|\d)$/i, "must be true, false or the number of proxies")
  .transform((text) => (/true|on/i.test(text) ? 1 : Number(text) || 0));

const origins = z
  .string()
  .transform((text) => text.split(",").map((one) => withoutLastSlash(one.trim())))
  .refine(
    (all) => all.every((one) => URL.canParse(one) && new URL(one).origin === one),
    "must be origins parted by commas, such as https://app.example.com",
  );

const smtpAddress = z
  .string()
  .trim()
  .regex(/^smtps?:\/\//i, { error: "must start with smtp:// or smtps://", abort: true })
  .transform(readSmtpUrl)
  .refine(Boolean, "must be written as smtps://user:password@mail.example.com:465");

const variables = z.object({
  SHOP_URL: safeAddress
    .refine((text) => new URL(text).href === `${new URL(text).origin}/`, "must not have a path")
    .transform((text) => new URL(text).origin)
    .optional(),
  HOST: z.string().default("127.0.0.1"),
  PORT: z.coerce
    .number("must be a number")
    .refine((port) => Number.isInteger(port) && port > 0 && port < 65536, "must be 1 to 65535")
    .default(3000),
  TRUST_PROXY: proxyHops.default(0),
  API_ORIGINS: origins.default([]),
  DATA_DIR: z.string().optional(),
  LOG_LEVEL: z
    .enum(
      ["debug", "info", "warn", "error", "silent"],
      "must be debug, info, warn, error or silent",
    )
    .default("info"),
  ADMIN_EMAIL: z.string().toLowerCase().pipe(z.email("must be an email address")).optional(),
  ADMIN_PASSWORD: z.string().min(8, "must have 8 or more characters").optional(),
  PAYSTACK_SECRET_KEY: z
    .string()
    .regex(PAYSTACK_KEY, "must start with sk_test_ or sk_live_")
    .optional(),
  PAYSTACK_API_URL: safeAddress.optional(),
  S3_BUCKET: z.string().optional(),
  S3_ENDPOINT: webAddress.optional(),
  S3_REGION: z.string().default("us-east-1"),
  S3_ACCESS_KEY_ID: z.string().optional(),
  S3_SECRET_ACCESS_KEY: z.string().optional(),
  S3_PUBLIC_URL: webAddress.optional(),
  BACKUP_S3_BUCKET: z.string().optional(),
  BACKUP_S3_ENDPOINT: webAddress.optional(),
  BACKUP_S3_REGION: z.string().optional(),
  BACKUP_S3_ACCESS_KEY_ID: z.string().optional(),
  BACKUP_S3_SECRET_ACCESS_KEY: z.string().optional(),
  SMTP_URL: smtpAddress.optional(),
  MAIL_FROM: z.string().includes("@", "must hold an email address").optional(),
});

type Variables = z.infer<typeof variables>;

/** Settings that mean nothing without others. */
const NEEDS: Partial<Record<keyof Variables, (keyof Variables)[]>> = {
  ADMIN_EMAIL: ["ADMIN_PASSWORD"],
  S3_BUCKET: ["S3_ENDPOINT", "S3_ACCESS_KEY_ID", "S3_SECRET_ACCESS_KEY"],
  S3_ENDPOINT: ["S3_BUCKET"],
  S3_PUBLIC_URL: ["S3_BUCKET"],
  SMTP_URL: ["MAIL_FROM"],
};

function clashes(env: Variables): string[] {
  const missing = Object.entries(NEEDS).flatMap(([name, needed]) =>
    name in env
      ? needed.filter((other) => !env[other]).map((other) => `${other} is needed with ${name}`)
      : [],
  );
  if (!env.SHOP_URL && env.PAYSTACK_SECRET_KEY?.startsWith("sk_live_")) {
    missing.push("PAYSTACK_SECRET_KEY is a live key, which the demo refuses: set SHOP_URL");
  }
  if (env.BACKUP_S3_BUCKET && !backupBucketFrom(env)) {
    missing.push("BACKUP_S3_BUCKET needs an endpoint and keys: the S3_ ones, or BACKUP_S3_ ones");
  }
  if (env.BACKUP_S3_BUCKET && env.BACKUP_S3_BUCKET === env.S3_BUCKET) {
    missing.push("BACKUP_S3_BUCKET must not be S3_BUCKET, whose files may be public");
  }
  return missing;
}

function readVariables(environment: Record<string, string | undefined>): Variables {
  const given = Object.entries(environment).filter(([, value]) => value?.trim());
  const parsed = variables.safeParse(Object.fromEntries(given));
  const problems = parsed.success
    ? clashes(parsed.data)
    : parsed.error.issues.map((issue) => `${issue.path.join(".")} ${issue.message}`);

  if (!parsed.success || problems.length > 0) throw new SetupError(problems.join("\n"));
  return parsed.data;
}

function bucketFrom(env: Variables) {
  const { S3_BUCKET, S3_ENDPOINT, S3_ACCESS_KEY_ID, S3_SECRET_ACCESS_KEY } = env;
  if (!S3_BUCKET || !S3_ENDPOINT || !S3_ACCESS_KEY_ID || !S3_SECRET_ACCESS_KEY) return undefined;
  return {
    bucket: S3_BUCKET,
    endpoint: S3_ENDPOINT,
    region: env.S3_REGION,
    accessKeyId: S3_ACCESS_KEY_ID,
    secretAccessKey: S3_SECRET_ACCESS_KEY,
  };
}

/** Whatever is not set for the backup bucket is as it is for the media's. */
function backupBucketFrom(env: Variables) {
  return bucketFrom({
    ...env,
    S3_BUCKET: env.BACKUP_S3_BUCKET,
    S3_ENDPOINT: env.BACKUP_S3_ENDPOINT ?? env.S3_ENDPOINT,
    S3_REGION: env.BACKUP_S3_REGION ?? env.S3_REGION,
    S3_ACCESS_KEY_ID: env.BACKUP_S3_ACCESS_KEY_ID ?? env.S3_ACCESS_KEY_ID,
    S3_SECRET_ACCESS_KEY: env.BACKUP_S3_SECRET_ACCESS_KEY ?? env.S3_SECRET_ACCESS_KEY,
  });
}

export function parseConfig(environment: Record<string, string | undefined>) {
  const env = readVariables(environment);
  const mode: "live" | "demo" = env.SHOP_URL ? "live" : "demo";

  return {
    mode,
    shopUrl: env.SHOP_URL,
    host: env.HOST,
    port: env.PORT,
    proxyHops: env.TRUST_PROXY,
    apiOrigins: env.API_ORIGINS,
    dataDir: env.DATA_DIR ?? `./data/${mode}`,
    logLevel: env.LOG_LEVEL,
    admin: { email: env.ADMIN_EMAIL, password: env.ADMIN_PASSWORD },
    paystack: {
      secretKey: env.PAYSTACK_SECRET_KEY,
      apiUrl: env.PAYSTACK_API_URL ?? PAYSTACK_API_URL,
    },
    s3: bucketFrom(env),
    backupBucket: backupBucketFrom(env),
    mediaUrl: env.S3_PUBLIC_URL ?? "/media",
    smtp: env.SMTP_URL && env.MAIL_FROM ? { ...env.SMTP_URL, from: env.MAIL_FROM } : undefined,
  };
}
