import { beforeEach, describe, expect, test } from "vitest";
import { listAudit } from "~/domain/audit-log";
import { resetTwoStep, updateUser } from "~/domain/users/changes";
import { requestReset, resetPassword } from "~/domain/users/reset";
import { subscribe } from "~/domain/users/subscribers";
import { countTry } from "~/domain/users/throttle";
import { issueToken, tokenHolder } from "~/domain/users/tokens";
import { beginTwoStep, twoStepInvitation } from "~/domain/users/two-step";
import { HOUR, MINUTE } from "~/lib/clock";
import { makeAdmin } from "~/workflows/users/admins";
import { checkCode, checkCredentials, CodeNeeded } from "~/workflows/users/credentials";
import { hashPassword } from "~/workflows/users/passwords";
import { turnTwoStep } from "~/workflows/users/two-step";
import { codeFor } from "../../support/authenticator";
import { aUser, mailTo } from "../../support/factories";
import { PASSWORD } from "../../support/samples";
import { letTimePass, withShop } from "../../support/shop";

withShop();

const email = "owner@example.com";
const NETWORK = "192.0.2.1";

let user;
beforeEach(async () => {
  user = await makeAdmin(email, PASSWORD);
});

const logIn = (changes, from) => checkCredentials({ email, password: PASSWORD, ...changes }, from);
const times = (count, act) => Array.from({ length: count }, (_, index) => act(index));
const kindOf = (attempt) =>
  attempt.then(
    () => "let in",
    (refusal) => refusal.kind,
  );

describe("throttling", () => {
  test.each([email, "nobody@example.com"])("%s gets ten guesses, even at once", async (email) => {
    const kinds = await Promise.all(times(14, () => kindOf(logIn({ email, password: "guess" }))));
    expect(kinds.filter((kind) => kind === "unauthenticated")).toHaveLength(10);
    expect(kinds.filter((kind) => kind === "throttled")).toHaveLength(4);
  });

  test("the right password waits too, until the quarter hour is over", async () => {
    times(10, () => countTry("login", email));
    await expect(logIn()).rejects.toThrow("try again in 15 minutes");
    letTimePass(15 * MINUTE);
    await expect(logIn()).resolves.toEqual(user);
  });

  test("a network gets a hundred failures, and others are not held up", async () => {
    times(99, () => countTry("login-network", NETWORK));
    expect(await kindOf(logIn({}, NETWORK))).toBe("let in");
    expect(await kindOf(logIn({ email: "nobody@example.com" }, NETWORK))).toBe("unauthenticated");
    expect(await kindOf(logIn({}, NETWORK))).toBe("throttled");
    expect(await kindOf(logIn({}, "192.0.2.2"))).toBe("let in");
  });

  test("an account gets three reset mails an hour, and a stranger none", () => {
    times(5, () => requestReset(email));
    requestReset("nobody@example.com");
    expect(mailTo(user)).toHaveLength(3);
    expect(mailTo({ email: "nobody@example.com" })).toEqual([]);
  });

  test.each([
    ["reset", requestReset, 60],
    ["subscribe", subscribe, 200],
  ])("one network cannot %s without end", (_, ask, limit) => {
    times(limit, (index) => ask(`person${index}@example.com`, NETWORK));
    expect(() => ask(email, NETWORK)).toThrow("Too many attempts");
  });
});

describe("a reset link", () => {
  test("works once, ends every session and token, and lifts the throttle", async () => {
    const [link, session, api] = ["reset", "session", "api"].map((kind) =>
      issueToken(kind, user.id),
    );
    times(10, () => countTry("login", email));
    resetPassword(link, await hashPassword("another password"));

    expect([tokenHolder("session", session), tokenHolder("api", api)]).toEqual([null, null]);
    expect(await kindOf(logIn())).toBe("unauthenticated");
    expect(await kindOf(logIn({ password: "another password" }))).toBe("let in");
    expect(() => resetPassword(link, "")).toThrow("already been used");
  });

  test("lasts an hour, and a session's token is not one", () => {
    const link = issueToken("reset", user.id);
    expect(() => resetPassword(issueToken("session", user.id), "")).toThrow("expired");
    letTimePass(HOUR);
    expect(() => resetPassword(link, "")).toThrow("expired");
  });
});

describe("two-step login", () => {
  let key;
  beforeEach(() => {
    letTimePass(0);
    beginTwoStep(user.id);
    key = twoStepInvitation(user).secret;
  });
  const turn = (state, code) => turnTwoStep(user, state, { password: PASSWORD, code });

  test("begins with the first right code, which ends other sessions and hides the key", async () => {
    const session = issueToken("session", user.id);
    await expect(turn("on", "12345é")).rejects.toThrow("wrong");
    expect(await kindOf(logIn())).toBe("let in");

    await turn("on", codeFor(key));
    await expect(logIn()).rejects.toBeInstanceOf(CodeNeeded);
    expect(tokenHolder("session", session)).toBeNull();
    beginTwoStep(user.id);
    expect(twoStepInvitation(user)).toBeNull();
  });

  test("is reset by another admin for a lost phone, and the role and password stay", async () => {
    await turn("on", codeFor(key));
    const other = aUser({ role: "admin" });
    expect(() => resetTwoStep(user.id, user.id)).toThrow("Only another admin");
    updateUser(user.id, { role: "staff" }, other.id);
    const session = issueToken("session", user.id);

    resetTwoStep(user.id, other.id);
    expect([(await logIn()).role, tokenHolder("session", session)]).toEqual(["staff", null]);
    const [entry] = listAudit({ actorId: other.id }, { page: 1, size: 1 }).items;
    expect(entry.message).toBe("Admin: two-step login reset");
  });

  test("takes each code once, near its time, and only with the password", async () => {
    await turn("on", codeFor(key));
    expect(await kindOf(logIn({ code: codeFor(key) }))).toBe("unauthenticated");
    expect(await kindOf(logIn({ code: codeFor(key, 2) }))).toBe("unauthenticated");

    const code = codeFor(key, 1);
    expect(await kindOf(logIn({ code, password: "guess" }))).toBe("unauthenticated");
    expect(await kindOf(logIn({ code }))).toBe("let in");
    expect(await kindOf(logIn({ code }))).toBe("unauthenticated");
  });

  test("the right password does not buy more guesses at the code", async () => {
    await turn("on", codeFor(key));
    times(9, () => countTry("login", email));
    await expect(logIn()).rejects.toBeInstanceOf(CodeNeeded);
    await expect(logIn({ code: "wrong" })).rejects.toThrow("wrong");
    expect(await kindOf(logIn({ code: codeFor(key, 1) }))).toBe("throttled");
  });

  test("a right code on a page of its own forgives the wrong tries before it", async () => {
    await turn("on", codeFor(key));
    times(9, () => countTry("login", email));
    checkCode(user, codeFor(key, 1));

    expect(await kindOf(logIn({ password: "guess" }))).toBe("unauthenticated");
    await expect(logIn()).rejects.toBeInstanceOf(CodeNeeded);
  });

  test("outlasts a password reset, and ends with create-admin", async () => {
    await turn("on", codeFor(key));
    resetPassword(issueToken("reset", user.id), await hashPassword(PASSWORD));
    await expect(logIn()).rejects.toBeInstanceOf(CodeNeeded);
    await makeAdmin(email, PASSWORD);
    expect(await kindOf(logIn())).toBe("let in");
  });

  test("can be turned off with a fresh code", async () => {
    await turn("on", codeFor(key));
    await turn("off", codeFor(key, 1));
    expect(await kindOf(logIn())).toBe("let in");
  });
});
