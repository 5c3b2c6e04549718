import { localPath } from "~/lib/local-path";
import type { Kobo } from "~/lib/money";
import { SIGNATURE_HEADER, signWebhook } from "../paystack/signature";
import {
  createRefund,
  initialize,
  listRefunds,
  listTransactions,
  refuse,
  verify,
  type Business,
} from "./api";
import { isCharged, openBooks, type Transaction } from "./books";
import { paymentPage } from "./page";
import type { Refund } from "./refunds";
import { openAccount, receiveTransfer } from "./transfers";

export interface GatewayOptions {
  /** Where the gateway keeps its books, or ":memory:". */
  file: string;
  secretKey: string;
  /** Where its pages are served. Without one they are part of the shop that calls it. */
  origin?: string;
  /** Completes each refund at once. Otherwise they wait for `moveRefund`, as real ones take days. */
  instantRefunds?: boolean;
  deliverWebhook: (webhook: { body: string; headers: Record<string, string> }) => Promise<unknown>;
}

export type PracticeGateway = ReturnType<typeof createPracticeGateway>;

const PAGES = "/practice-gateway/";
const BANK = `${PAGES}bank`;
const VERIFY = "/transaction/verify/";

const seeOther = (location: string) =>
  new Response(null, { status: 303, headers: { Location: location } });

/** A stand-in for Paystack that speaks its protocol, so that the real client code runs. */
export function createPracticeGateway(options: GatewayOptions) {
  const { file, secretKey, origin, instantRefunds, deliverWebhook } = options;
  const books = openBooks(file);
  const business: Business = {
    disabled: false,
    // Paystack offers "qr" only in South Africa.
    channels: ["card", "bank_transfer", "bank", "ussd"],
    largestCharge: Infinity,
  };

  async function announce(event: string, data: object): Promise<void> {
    const body = JSON.stringify({ event, data });
    const headers = {
      "Content-Type": "application/json",
      [SIGNATURE_HEADER]: signWebhook(secretKey, body),
    };
    // A shop that is down misses its webhook, which is no concern of the customer's page.
    await deliverWebhook({ body, headers }).catch(() => undefined);
  }

  /** Takes a refund to its next status and announces it. As at Paystack, the event has no id. */
  function moveRefund(refund: Refund, status: string): Promise<void> {
    const { transaction_reference, amount, currency } = books.refunds.save({ ...refund, status });
    return announce(`refund.${status}`, {
      status,
      transaction_reference,
      refund_reference: null,
      amount: String(amount),
      currency,
    });
  }

  function onRefundQueued(refund: Refund): void {
    if (instantRefunds) void moveRefund(refund, "processed");
  }

  async function decide(
    transaction: Transaction,
    choice: unknown,
    pageUrl: string,
  ): Promise<Response> {
    const { reference, callback_url, metadata } = transaction;
    if (choice === "cancel") return seeOther(metadata?.cancel_action ?? pageUrl);

    if (!isCharged(transaction)) {
      if (choice !== "pay") {
        books.save({ ...transaction, status: "failed" });
        return seeOther(pageUrl);
      }
      await announce("charge.success", books.charge(transaction));
    }

    if (!callback_url) return new Response("Paid. You can close this page.");
    const back = new URL(callback_url);
    back.searchParams.set("trxref", reference);
    back.searchParams.set("reference", reference);
    return seeOther(back.href);
  }

  /** Stands in for the customer's own bank. */
  async function sendTransfer(accountNumber: string, amount: Kobo): Promise<void> {
    const news = receiveTransfer(books, accountNumber, amount);
    if (news) await announce(news.event, news.data);
  }

  async function page(request: Request): Promise<Response> {
    const { pathname } = new URL(request.url);
    const form = new URLSearchParams(await request.text());
    if (pathname === BANK) {
      await sendTransfer(form.get("accountNumber") ?? "", Number(form.get("amount")));
      return seeOther(localPath(form.get("back")));
    }

    const choice = form.get("choice");
    const transaction = books.byAccessCode(pathname.slice(PAGES.length));
    if (!transaction) return new Response("There is no such payment.", { status: 404 });
    return choice ? decide(transaction, choice, pathname) : paymentPage(transaction);
  }

  async function api(request: Request): Promise<Response> {
    if (request.headers.get("Authorization") !== `Bearer ${secretKey}`)
      return refuse(401, "Invalid key");

    const { pathname, searchParams } = new URL(request.url);
    if (request.method === "GET" && pathname === "/refund") return listRefunds(books, searchParams);
    if (request.method === "GET" && pathname === "/transaction")
      return listTransactions(books, searchParams);
    if (request.method === "GET" && pathname.startsWith(VERIFY)) {
      return verify(books, decodeURIComponent(pathname.slice(VERIFY.length)));
    }

    const body: unknown = await request.json().catch(() => undefined);
    if (request.method === "POST" && pathname === "/transaction/initialize") {
      return initialize(
        books,
        business,
        body,
        (code, callbackUrl) => new URL(PAGES + code, origin ?? callbackUrl).href,
      );
    }
    if (request.method === "POST" && pathname === "/charge") {
      return openAccount(books, business, body);
    }
    if (request.method === "POST" && pathname === "/refund") {
      return createRefund(books, body, onRefundQueued);
    }
    return refuse(404, "Not found");
  }

  return {
    books,
    business,
    announce,
    moveRefund,
    sendTransfer,
    handle: (request: Request) =>
      new URL(request.url).pathname.startsWith(PAGES) ? page(request) : api(request),
  };
}
