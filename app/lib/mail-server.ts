export interface MailServer {
  /** With its user and password escaped. */
  url: string;
  from: string;
  /** Worth saying if the server refuses the login. */
  loginAdvice?: string;
}

/** The login runs to the last "@", whatever it holds. */
const SMTP_URL = /^(smtps?:\/\/)(?:([^:]*)(?::(.*))?@)?([^@]+)$/is;

/** "p%40ss" is "p@ss", as in any address. "50%off" can only be itself. */
function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

export function smtpUrl(scheme: string, user: string, password: string, server: string): string {
  const login = user || password ? [user, password].map(encodeURIComponent).join(":") : "";
  return `${scheme}${login}${login && "@"}${server}`;
}

/** Reads SMTP_URL with its password pasted in as it is, or escaped. */
export function readSmtpUrl(text: string): Omit<MailServer, "from"> | undefined {
  const [, scheme = "", user = "", password = "", server = ""] = SMTP_URL.exec(text) ?? [];
  const url = smtpUrl(scheme, unescaped(user), unescaped(password), server);
  if (!URL.canParse(url) || !new URL(url).hostname) return undefined;

  if (unescaped(password) === password) return { url };
  return { url, loginAdvice: "If the password itself has a %, write that as %25 in SMTP_URL." };
}
