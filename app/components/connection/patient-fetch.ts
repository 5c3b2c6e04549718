import { SECOND } from "~/lib/clock";
import { REPEAT_KEY } from "~/lib/repeats";
import { setUnanswered } from "./waiting";

const PATIENCE = 25 * SECOND;

const plainFetch = fetch;

/** The key of each form that has had no answer, by its address and all that it holds. */
const keys = new Map<string, string>();
let formsOnTheirWay = 0;
let lastSubmit: SubmitEvent | undefined;

const randomKey = () => crypto.getRandomValues(new Uint32Array(6)).join("-");

function contentsOf(body: RequestInit["body"]) {
  const values = body instanceof FormData ? Array.from(body.values()) : [String(body)];
  return {
    print: values.map((value) => (value instanceof File ? value.name + value.size : value)).join(),
    hasFile: values.some((value) => value instanceof File && value.size > 0),
  };
}

/** Pressing the button again, unlike repeating the request, takes in what was typed meanwhile. */
function pressAgain(submit: SubmitEvent | undefined, url: string): boolean {
  const form = submit?.target as HTMLFormElement | undefined;
  const path = form?.getAttribute("action")?.split("?")[0];
  if (!form?.isConnected || !form.requestSubmit || path !== new URL(url, location.href).pathname) {
    return false;
  }
  form.requestSubmit(submit?.submitter?.isConnected ? submit.submitter : null);
  return true;
}

async function wholeAnswer(url: string, init: RequestInit): Promise<Response> {
  const response = await plainFetch(url, init);
  // The shop's own answers are JSON. These are its proxy's, while it restarts.
  const isOurs = /json/.test(response.headers.get("Content-Type") ?? "");
  if (response.status > 501 && !isOurs) throw new Error(response.statusText);
  await response.clone().arrayBuffer();
  return response;
}

/** A fetch that outlasts a lost connection: it stays pending until a retry is answered. */
export function patientFetch(url: string, init: RequestInit): Promise<Response> {
  const isForm = (init.method ?? "GET") !== "GET";
  const { print, hasFile } = contentsOf(init.body);
  const form = url + print;
  const submit = isForm ? lastSubmit : undefined;
  const headers = new Headers(init.headers);
  if (isForm) {
    const key = keys.get(form) ?? randomKey();
    keys.set(form, key);
    headers.set(REPEAT_KEY, key);
    lastSubmit = undefined;
    formsOnTheirWay += 1;
  }

  return new Promise((resolve, reject) => {
    const request = { isForm, retry: () => pressAgain(submit, url) || send() };
    let isOver = false;
    let timer: number | undefined;

    function mark(isUnanswered: boolean) {
      clearTimeout(timer);
      setUnanswered(request, isUnanswered && !isOver);
    }

    function end() {
      if (isForm && !isOver) formsOnTheirWay -= 1;
      isOver = true;
      mark(false);
    }

    function send() {
      mark(false);
      // A file takes as long as it takes.
      if (!hasFile) timer = window.setTimeout(() => mark(true), PATIENCE);
      wholeAnswer(url, { ...init, headers }).then(
        (response) => {
          end();
          keys.delete(form);
          // Whoever left a form and saw a fresh page means it anew if they send the same again.
          if (formsOnTheirWay === 0) keys.clear();
          resolve(response);
        },
        () => mark(true),
      );
    }

    init.signal?.addEventListener("abort", () => {
      end();
      reject(new DOMException("Replaced by a later request", "AbortError"));
    });
    send();
  });
}

/** Remix has no hook for its own requests, and would swap the page for an error when one fails. */
export function outlastLostConnections(): void {
  window.addEventListener("submit", (event) => (lastSubmit = event), true);
  window.fetch = (url, init = {}) =>
    typeof url === "string" && /[?&]_data=/.test(url)
      ? patientFetch(url, init)
      : plainFetch(url, init);
}
