import { useLocation, useNavigate, useNavigation, useNavigationType } from "@remix-run/react";
import { useEffect, useRef, type FormEvent } from "react";
import { ALL_PRODUCTS, searchPath } from "~/lib/filters";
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
  /** One spell of typing makes one entry in the history, however often it pauses. */
  const hasEntry = useRef(false);
  const asked = new URLSearchParams(location.search).get("search") ?? "";

  // A page reached by any other way than typing ends the spell, and says what the box holds.
  useEffect(() => {
    const isTyped = location.state?.typed && !wentBack;
    hasEntry.current = Boolean(isTyped);
    // On the first page it may already hold what was typed before the script arrived.
    if (!isTyped && input.current && location !== firstPage.current) input.current.value = asked;
  }, [location, asked, wentBack]);

  useEffect(() => {
    if (destination && !destination.state?.typed) clearTimeout(timer.current);
  }, [destination]);

  useEffect(() => () => clearTimeout(timer.current), []);

  function search() {
    clearTimeout(timer.current);
    const words = input.current?.value.trim() ?? "";
    navigate(searchPath(words), { replace: hasEntry.current, state: { typed: true } });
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
