import { useMatches } from "@remix-run/react";
import { useEffect, useRef, useState, type FormEvent } from "react";
import { flushSync } from "react-dom";
import type { LiveScreen } from "~/lib/orders/entry";

const TYPING_PAUSE = 200;

type Fields = Record<string, string>;

function fieldsIn(form: HTMLFormElement): Fields {
  const fields: Fields = {};
  new FormData(form).forEach((value, name) => (fields[name] = String(value)));
  return fields;
}

/** Shows what a button changed, except in a field that has been typed in since. */
function fillIn(form: HTMLFormElement, asked: Fields, values: Fields): void {
  const typedIn = "input:not([type=hidden]):not([type=checkbox]), select";
  form.querySelectorAll<HTMLInputElement>(typedIn).forEach((control) => {
    const value = values[control.name] ?? (control.matches("select") ? undefined : "");
    if (value === undefined || value === control.value) return;
    if (control.value === asked[control.name]) control.value = value;
  });
}

/** A quantity is empty for a moment while it is retyped, and its line must not vanish. */
const hasEmptyQuantity = (form: HTMLFormElement) =>
  Array.from(form.querySelectorAll<HTMLInputElement>("[type=number]")).some(({ value }) => !value);

/**
 * Asks the page's loader for the screen as the form changes, and leaves the fields in place.
 * Requests go one at a time, so on a slow line no tap or scan overtakes the one before.
 */
export function useRedraw<Screen extends LiveScreen>(served: Screen) {
  const route = useMatches().slice(-1)[0]?.id ?? "";
  const [screen, setScreen] = useState(served);
  const [presses, setPresses] = useState({ made: 0, answered: 0 });
  const queue = useRef(Promise.resolve());
  const pause = useRef<number>();
  useEffect(() => () => clearTimeout(pause.current), []);

  async function redraw(form: HTMLFormElement, press?: Fields) {
    if (!form.isConnected || (!press && hasEmptyQuantity(form))) return;
    const asked = { ...fieldsIn(form), ...press };
    const address = `${location.pathname}?${new URLSearchParams(asked)}`;
    const response = await fetch(`${address}&_data=${encodeURIComponent(route)}`);
    const next: Screen | undefined = response.status === 200 ? await response.json() : undefined;
    if (!form.isConnected) return;
    // Such as a login that has ended. The page itself can say what is wrong.
    if (!next) return location.assign(address);

    flushSync(() => setScreen(next));
    if (press) fillIn(form, asked, next.values);
    // A phone may reload the page while its owner is in the chat.
    history.replaceState(history.state, "", `?${new URLSearchParams(next.values)}`);
  }

  const enqueue = (work: () => Promise<void> | void) => (queue.current = queue.current.then(work));

  function onChange({ currentTarget: form }: FormEvent<HTMLFormElement>) {
    clearTimeout(pause.current);
    pause.current = window.setTimeout(() => void enqueue(() => redraw(form)), TYPING_PAUSE);
  }

  function onSubmit(event: FormEvent<HTMLFormElement>) {
    clearTimeout(pause.current);
    const form = event.currentTarget;
    const button = (event.nativeEvent as SubmitEvent).submitter as HTMLButtonElement | null;
    if (button?.formMethod !== "get") return;
    event.preventDefault();

    // The search, and the choice that an Add button names, may be gone when this one's turn comes.
    const { search = "", [button.value]: choice } = fieldsIn(form);
    const press = {
      search,
      ...(choice && { [button.value]: choice }),
      [button.name]: button.value,
    };
    // The next scan then types over this one.
    form.querySelector<HTMLInputElement>("[name=search]:focus")?.select();
    setPresses((counts) => ({ ...counts, made: counts.made + 1 }));
    void enqueue(async () => {
      await redraw(form, press);
      setPresses((counts) => ({ ...counts, answered: counts.answered + 1 }));
    });
  }

  return {
    screen,
    wasPressed: presses.made > 0,
    isBehind: presses.answered < presses.made,
    listeners: { onChange, onSubmit },
  };
}
