import { JSDOM } from "jsdom";
import { wordsOf } from "./visitor";

/** The largest form of a page, which posts what a browser without JavaScript would. */
export function formOn(browser, path, answer) {
  const { window } = new JSDOM(answer.text);
  const forms = [...window.document.querySelectorAll("main form[method=post]")];
  const [form] = forms.sort((a, b) => b.elements.length - a.elements.length);
  const texts = [...new window.FormData(form)].filter(([, value]) => typeof value === "string");
  const fields = new URLSearchParams(
    texts.map(([name, value]) => [name, value.replace(/\r?\n/g, "\r\n")]),
  );

  return {
    fields,
    words: wordsOf(answer),
    /** Null unticks a box. Answers with the next page's words, or with the form again if it is refused. */
    async save(changes = {}) {
      const sent = new URLSearchParams(fields);
      for (const [name, value] of Object.entries(changes)) {
        if (value === null) sent.delete(name);
        else sent.set(name, value);
      }
      const reply = await browser.post(path, sent);
      if (reply.status !== 303) return { isSaved: false, ...formOn(browser, path, reply) };
      return { isSaved: true, words: wordsOf(await browser.get(reply.location)) };
    },
  };
}

export const openForm = async (browser, path) => formOn(browser, path, await browser.get(path));
