import { formOn } from "./page-forms";
import { wordsOf } from "./visitor";

/** Order entry or the counter, as a browser without JavaScript uses it. */
export async function openLiveForm(browser, path, query = {}) {
  return liveForm(browser, path, await browser.get(`${path}?${new URLSearchParams(query)}`));
}

function liveForm(browser, path, answer) {
  const { fields, words } = formOn(browser, path, answer);
  const typed = Object.fromEntries(fields);
  return {
    status: answer.status,
    typed,
    words,
    /** Presses a button that only draws the screen again. */
    press: (changes) => openLiveForm(browser, path, { ...typed, ...changes }),
    /** Answers with the order's id and the next page, or with the form again if it is refused. */
    async send(changes) {
      const reply = await browser.post(`${path}?index`, { ...typed, ...changes });
      if (reply.status !== 303) return liveForm(browser, path, reply);
      const next = await browser.get(reply.location);
      return { id: reply.location.split("/").pop(), words: wordsOf(next) };
    },
  };
}
