import { useLocation, useNavigate, useNavigation, useNavigationType } from "@remix-run/react";
import { useEffect, useRef, type FormEvent } from "react";
import { ALL_PRODUCTS, searchPath } from "~/lib/catalogue/filters";
import { Icon } from "../ui/icon";
import styles from "./search-box.module.css";

const IDLE_MS = 500;

export function SearchBox() {
  const location = useLocation();
  const navigate = useNavigate();
  const destination = useNavigation().location;
  const wentBack = useNavigationType() === "POP";
  const input = useRef<HTMLInputElement>(null);
  const firstPage = useRef(location);
  const timer = useRef<number>();
  /** The searches of this spell of typing, which share one entry in the history. */
  const spell = useRef<string[]>([]);
  const asked = new URLSearchParams(location.search).get("search") ?? "";

  // A page reached by any other way than typing ends the spell, and says what the box holds.
  useEffect(() => {
    if (location.state?.typed && !wentBack) return;
    spell.current = [];
    // On the first page it may already hold what was typed before the script arrived.
    if (input.current && location !== firstPage.current) input.current.value = asked;
  }, [location, asked, wentBack]);

  useEffect(() => {
    if (destination && !destination.state?.typed) clearTimeout(timer.current);
  }, [destination]);

  useEffect(() => () => clearTimeout(timer.current), []);

  function search() {
    clearTimeout(timer.current);
    const path = searchPath(input.current?.value.trim() ?? "");
    // The browser's own address, since a slow phone may not have drawn the last results yet.
    const replace = spell.current.includes(window.location.pathname + window.location.search);
    spell.current.push(path);
    navigate(path, { replace, state: { typed: true } });
  }

  function searchWhenIdle() {
    clearTimeout(timer.current);
    timer.current = window.setTimeout(search, IDLE_MS);
  }

  function searchNow(event: FormEvent) {
    event.preventDefault();
    search();
  }

  return (
    <form role="search" action={ALL_PRODUCTS} className={styles.box} onSubmit={searchNow}>
      <input
        ref={input}
        type="search"
        name="search"
        aria-label="Search products"
        placeholder="Search"
        autoComplete="off"
        maxLength={100}
        defaultValue={asked}
        onChange={searchWhenIdle}
      />
      <button aria-label="Search">
        <Icon name="search" size={20} />
      </button>
    </form>
  );
}
