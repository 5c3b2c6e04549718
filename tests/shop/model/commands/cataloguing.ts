import { text } from "node:stream/consumers";
import fc from "fast-check";
import { expect } from "vitest";
import { recallBatch } from "~/domain/batches/recall";
import { findProduct } from "~/domain/catalogue/detail";
import { editProduct } from "~/domain/catalogue/editing/details";
import { readProduct, willShare } from "~/domain/catalogue/editing/editable";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { addSale } from "~/domain/catalogue/editing/sale-edits";
import { changeProduct } from "~/domain/catalogue/editing/save";
import { getProduct } from "~/domain/catalogue/products";
import { stockItemsOf } from "~/domain/catalogue/stock-items";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { findOrder } from "~/domain/orders/view";
import { listUnplaced, placeStock } from "~/domain/stock/unplaced";
import { splitOptions } from "~/lib/catalogue/products";
import { haveSameDates, overlap } from "~/lib/catalogue/sale-prices";
import { DAY } from "~/lib/clock";
import { sum, percentOf } from "~/lib/money";
import { editFormOf, saveEditForm } from "~/web/back-office/product-form";
import { gridOf, saveGrid } from "~/web/back-office/variant-grid";
import { exportCatalogue } from "~/workflows/importing/export";
import { afterDays, aBatch } from "../../../support/batches";
import { enter, TYPED_ADDRESS } from "../../../support/counter";
import { naira } from "../../../support/factories";
import { importing } from "../../../support/importing";
import { letTimePass } from "../../../support/shop";
import { adoptVariants, recounted } from "../invariants/catalogue";
import { choice, pick, rows } from "../world";

const BY = { actorId: null };
const current = ({ productId }) => readProduct(productId);
const sizesOf = (model) => splitOptions(current(model).options).size;

function setOptions(model, options, renames) {
  editProduct(model.productId, { options, renames }, BY);
  adoptVariants(model);
}

function post(save, { productId, owner }, values) {
  const request = new Request("http://127.0.0.1:3000/", {
    method: "POST",
    headers: { Origin: "http://127.0.0.1:3000" },
    body: new URLSearchParams(values),
  });
  return save(request, productId, owner.id);
}

const flatten = (value, name = "") =>
  typeof value === "object"
    ? Object.entries(value).flatMap(([key, inner]) =>
        flatten(
          inner,
          Array.isArray(value) ? `${name}[${key}]` : [name, key].filter(Boolean).join("."),
        ),
      )
    : [[name, String(value)]].filter(([, typed]) => typed !== "");

const fieldsOf = (values) => Object.fromEntries(flatten(values));

export const CATALOGUE_COMMANDS = {
  rename: {
    weight: 2,
    takes: { size: choice, isRespelled: fc.boolean() },
    run(model, { size, isRespelled }) {
      const sizes = sizesOf(model);
      const from = pick(sizes, size);
      if (!from) return;
      const to = isRespelled
        ? ` ${from.toUpperCase()}`.replace(/ (.)/, "$1 ")
        : `Size ${(model.names += 1)}`;
      const ids = current(model).variants.map(({ id }) => id);
      const renames = isRespelled ? [] : [{ option: "Size", from, to }];
      setOptions(model, { size: sizes.map((one) => (one === from ? to.trim() : one)) }, renames);
      expect(current(model).variants.map(({ id }) => id)).toEqual(ids);
      return "renamed";
    },
  },

  setSizes: {
    takes: { kept: fc.subarray([0, 1, 2]), added: fc.subarray(["S", "M", "L"], { maxLength: 1 }) },
    run(model, { kept, added }) {
      const sizes = sizesOf(model).filter((_, at) => kept.includes(at));
      setOptions(model, { size: [...new Set([...sizes, ...added])] });
    },
  },

  setColours: {
    weight: 2,
    takes: { skinColour: fc.subarray(["fair", "dark"]) },
    run(model, { skinColour }) {
      const before = current(model).options.length;
      setOptions(model, { skinColour });
      return { 1: "option added", [-1]: "option removed" }[current(model).options.length - before];
    },
  },

  setCounts: {
    weight: 4,
    takes: {
      counts: fc.array(fc.oneof(fc.nat(6), fc.constantFrom(null, undefined)), {
        minLength: 4,
        maxLength: 4,
      }),
    },
    run(model, { counts }) {
      const before = current(model);
      const typed = before.variants.map(({ id }, at) => ({ id, stock: counts[at] }));
      const pairs = before.variants.map(({ count }, at) => ({ count, stock: counts[at] }));
      const isTyped = ({ stock }) => typeof stock === "number";
      const leaving = pairs.filter((one) => one.count === null && isTyped(one));
      const joining = pairs.filter(({ count, stock }) => count !== null && stock === null);
      editVariants(model.productId, typed, BY);

      const after = current(model);
      after.variants.forEach(({ count }, at) =>
        expect(count).toBe(counts[at] === undefined ? pairs[at].count : counts[at]),
      );
      const pool = before.sharedCount + sum(joining.map(({ count }) => count));
      const short = leaving.length > 0 ? sum(leaving.map(({ stock }) => stock)) - pool : 0;
      const changes = pairs
        .filter((one) => one.count !== null && isTyped(one))
        .map(({ count, stock }) => stock - count);
      recounted(model, [...changes, after.variants.some(willShare) ? Math.max(0, short) : short]);
      return (leaving.length > 0 && "split") || (joining.length > 0 && "merged");
    },
  },

  openForms: {
    weight: 2,
    takes: {},
    run(model) {
      const { variants, ledgerMark } = gridOf(model.productId);
      model.opened = {
        form: fieldsOf(editFormOf(model.productId).values),
        grid: fieldsOf({ variants, ledgerMark }),
        price: current(model).price,
      };
    },
  },

  /** Neither changes a count or a variant's price, whatever has happened since they opened. */
  saveOldForms: {
    weight: 3,
    takes: { price: fc.option(fc.integer({ min: 4000, max: 4003 })), cost: fc.nat(3) },
    async run(model, { price, cost }) {
      if (!model.opened) return;
      const { form, grid } = model.opened;
      await post(saveGrid, model, { ...grid, "variants[0].cost": cost });
      const theirs = current(model).price;
      const mine = price && naira(price);
      const { status } = await post(saveEditForm, model, {
        ...form,
        brand: "Sample brand",
        ...(price && { price }),
      });

      const isMine = price && mine !== model.opened.price && mine !== theirs;
      const clashes = isMine && theirs !== model.opened.price;
      expect(status === 409).toBe(Boolean(clashes));
      adoptVariants(model);
      if (isMine && status === 303) model.price = mine;
      return clashes ? "clash" : "stale save";
    },
  },

  export: {
    takes: {},
    async run(model) {
      model.exported = {
        csv: await text(exportCatalogue()),
        prices: JSON.stringify(priceTerms(model)),
      };
    },
  },

  /** A file from before any number of renames, splits and sales, with the same prices as today. */
  importOldFile: {
    weight: 2,
    takes: {},
    async run(model) {
      if (model.exported?.prices !== JSON.stringify(priceTerms(model))) return;
      const ids = current(model).variants.map(({ id }) => id);
      const { updated, created } = await importing(model.exported.csv, { keepsStock: true });
      expect([created, current(model).variants.map(({ id }) => id)]).toEqual([0, ids]);
      return updated > 0 && "imported";
    },
  },

  addSale: {
    weight: 2,
    takes: { percentOff: fc.constantFrom(10, 25, 40), from: fc.nat(3), days: fc.nat(3) },
    run(model, { percentOff, from, days }) {
      const dates = { saleStartsAt: afterDays(from - 1), saleEndsAt: afterDays(from + days) };
      changeProduct(model.productId, BY, (product) => addSale(product, { percentOff }, dates));
      const others = model.sales.filter((sale) => !haveSameDates(sale, dates));
      const cut = (price) => percentOf(price, 100 - percentOff);
      const own = current(model)
        .variants.filter(({ price }) => price !== null)
        .map(({ id, price }) => [id, cut(price)]);
      const kept = model.sales.find((sale) => haveSameDates(sale, dates))?.own ?? [];
      model.sales = [
        ...others,
        { ...dates, shared: cut(model.price), own: new Map([...kept, ...own]) },
      ];
      return others.some((sale) => overlap(sale, dates)) && "overlap";
    },
  },

  receive: {
    weight: 3,
    takes: { item: choice, quantity: fc.integer({ min: 1, max: 4 }), days: fc.nat(4) },
    run(model, { item, quantity, days }) {
      const stockItemId = pick(stockItemsOf(getProduct(model.productId)), item).id;
      const number = `B${model.batches.length}`;
      const id = aBatch({ id: model.productId, stockItemId }, model.owner, {
        number,
        quantity,
        days,
      });
      model.batches.push({ id, expiresAt: afterDays(days), recalled: false });
      model.units.set(id, quantity);
    },
  },

  recall: {
    takes: { batch: choice },
    run({ batches, owner }, { batch }) {
      const chosen = pick(batches, batch);
      if (!chosen) return;
      recallBatch(chosen.id, owner.id);
      chosen.recalled = true;
    },
  },

  waitADay: { weight: 2, takes: {}, run: () => void letTimePass(DAY) },

  sell: {
    weight: 5,
    takes: { variant: choice, quantity: fc.integer({ min: 1, max: 2 }) },
    run(model, { variant, quantity }) {
      const shown = pick(findProduct(String(model.productId)).variants, variant);
      const id = enter(model.owner, [[{ variantId: shown.id }, quantity]], TYPED_ADDRESS);
      expect(findOrder(id).lines[0].price, "the price charged is the price shown").toBe(
        shown.price,
      );
      return "sold";
    },
  },

  cancel: {
    takes: { order: choice },
    run(_, { order }) {
      const chosen = pick(rows("SELECT id FROM orders ORDER BY rowid"), order);
      if (chosen) cancelOrder(chosen.id, BY);
    },
  },

  place: {
    weight: 2,
    takes: { item: choice },
    run({ productId, owner }, { item }) {
      const [unplaced] = listUnplaced(productId);
      if (!unplaced) return;
      const stockItemId = pick(stockItemsOf(getProduct(productId)), item).id;
      placeStock(productId, unplaced.id, { stockItemId }, owner.id);
      return "placed";
    },
  },
};

/** What an import would put back, had it changed since the export. */
function priceTerms(model) {
  const { price, variants, sales } = current(model);
  return [price, sales, variants.map(({ id, price }) => [id, price])];
}
