import { randomUUID } from "node:crypto";
import { PASSWORD } from "./samples";

/** A browser without a screen: it keeps cookies, posts forms and does not follow redirects. */
export function visitor({ url }, cookies = new Map()) {
  async function send(path, { headers, ...init } = {}) {
    const cookie = [...cookies].map((pair) => pair.join("=")).join("; ");
    const response = await fetch(new URL(path, url), {
      redirect: "manual",
      headers: { ...(cookie && { Cookie: cookie }), ...headers },
      ...init,
    });
    for (const line of response.headers.getSetCookie()) {
      const [, name, value] = line.match(/^([^=]+)=([^;]*)/);
      if (/Max-Age=0/i.test(line)) cookies.delete(name);
      else cookies.set(name, value);
    }
    const { status, headers: answered } = response;
    return {
      status,
      headers: answered,
      location: answered.get("Location"),
      text: await response.text(),
    };
  }

  function post(path, fields = {}, headers = {}) {
    const body = fields instanceof FormData ? fields : new URLSearchParams(fields);
    return send(path, { method: "POST", body, headers: { Origin: url, ...headers } });
  }

  return {
    cookies,
    send,
    post,
    get: (path) => send(path),
    logIn: ({ email, password }) => post("/login", { email, password }),
    async loggedIn(login) {
      const { status } = await this.logIn(login);
      if (status !== 303) throw new Error(`The login was answered with ${status}`);
      return this;
    },
    register: (email = `${randomUUID()}@example.com`) =>
      post("/register", { name: "Sample buyer", email, password: PASSWORD }),
  };
}

/** What a page says, without its markup or the data that its scripts carry. */
export const wordsOf = ({ text }) =>
  text
    .replace(/<script.*?<\/script>|<[^>]+>/gs, " ")
    .replaceAll("&#x27;", "'")
    .replaceAll("&quot;", '"')
    .replace(/\s+/g, " ");
