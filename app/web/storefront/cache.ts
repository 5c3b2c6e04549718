import { LRUCache } from "lru-cache";
import { nextChangeByTheClock, storefrontVersion } from "~/domain/storefront-version";
import { now } from "~/lib/clock";

/** Keeps what was made from the storefront as it is now. Any change to it ends everything at once. */
export function createStorefrontCache<Value extends object>(
  limits: LRUCache.Options<string, Value, unknown>,
) {
  const kept = new LRUCache(limits);
  let edition = { version: NaN, endsAt: 0 };

  function currentEdition() {
    const version = storefrontVersion();
    if (version !== edition.version || now() >= edition.endsAt) {
      kept.clear();
      edition = { version, endsAt: nextChangeByTheClock() };
    }
    return edition;
  }

  function find(key: string): Value | undefined {
    currentEdition();
    return kept.get(key);
  }

  /** Call it before making the value. It answers with a way to keep it, if nothing has changed since. */
  function reserve(key: string): (value: Value) => void {
    const madeFrom = currentEdition();
    return (value) => {
      if (currentEdition() === madeFrom) kept.set(key, value);
    };
  }

  /** For values that are made without waiting. One look at the storefront serves them all. */
  function findOrMakeEach<Item>(
    items: Item[],
    keyOf: (item: Item) => string,
    make: (item: Item) => Value,
  ): Value[] {
    currentEdition();
    return items.map((item) => {
      const key = keyOf(item);
      const value = kept.get(key) ?? make(item);
      kept.set(key, value);
      return value;
    });
  }

  return { find, reserve, findOrMakeEach };
}
