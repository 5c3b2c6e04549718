import { beforeEach, describe, expect, test } from "vitest";
import { db } from "~/db/connection";
import { listAudit } from "~/domain/audit-log";
import { editProduct } from "~/domain/catalogue/editing/details";
import { editVariants } from "~/domain/catalogue/editing/grid";
import { searchVariants } from "~/domain/catalogue/variant-search";
import { cancelOrder } from "~/domain/orders/fulfilling/cancel";
import { findParcels, listToPack, pickList, shipOrders } from "~/domain/orders/fulfilling/packing";
import { countOrders } from "~/domain/orders/list";
import { findOrder } from "~/domain/orders/view";
import { setAutomaticDiscount } from "~/domain/pricing/discounts";
import { onHand } from "~/domain/stock/ledger";
import { deleteUser, updateUser } from "~/domain/users/changes";
import { orderEntrySchema } from "~/lib/schemas/order-entry";
import { allowPayOnDelivery, enter, TYPED_ADDRESS } from "../../support/counter";
import { aProduct, aUser, buy, checkOut, mailTo, naira, putInCart } from "../../support/factories";
import { refund, unitsOf } from "../../support/money";
import { letTimePass, withShop } from "../../support/shop";

const shop = withShop();
const ALL = { page: 1, size: 50 };

let staff, butter;
beforeEach(() => {
  staff = aUser({ name: "Sample staff", role: "staff" });
  butter = aProduct();
});

const logged = (topic) =>
  listAudit({ topic }, ALL)
    .items.map(({ actorName, message }) => `${actorName}: ${message}`)
    .reverse();

describe("entering an order", () => {
  test("needs only a phone number, takes the stock, and happens once however often it is sent", () => {
    const typed = { formId: "one", discount: { percent: 12.5 } };
    const order = findOrder(enter(staff, [[butter, 2]], typed));

    expect(order).toMatchObject({ status: "processing", total: naira(8750), address: null });
    expect(enter(staff, [[butter, 2]], typed)).toBe(order.id);
    expect(onHand(butter.stockItemId)).toBe(8);
    expect(logged("money")).toEqual([
      `Sample staff: Order #${order.number}: discount agreed, ₦1,250 off ₦10,000`,
    ]);
  });

  test("over the counter leaves it paid and delivered", () => {
    const typed = { phone: undefined, channel: "walk-in", method: "cash", handover: "taken" };
    const order = findOrder(enter(staff, [[butter, 1]], typed));
    expect(order).toMatchObject({ status: "delivered", balance: { paid: naira(5000), owing: 0 } });
  });

  test.each([
    [0, {}, "Add at least one item"],
    [9, {}, "Only 8 of Shea Butter in stock"],
    [1, { discount: { amount: naira(5001) } }, "The discount cannot be more"],
    [1, { method: "cash" }, "the total must be known"],
    [3, { method: "on-delivery" }, "orders of up to ₦10,000"],
    [1, { method: "on-delivery", handover: "taken" }, "no delivery to pay on"],
  ])("of %i with %o is refused, and changes nothing", (quantity, typed, message) => {
    allowPayOnDelivery(naira(10_000));
    const payingNow = aUser();
    putInCart(payingNow, butter, 2);
    checkOut(payingNow);

    expect(() => enter(staff, [[butter, quantity]], typed)).toThrow(message);
    expect([countOrders(), onHand(butter.stockItemId)]).toEqual([0, 10]);
  });

  test.each([
    [{ phone: undefined }, ["phone"]],
    [{ phone: undefined, method: "cash", handover: "taken" }, []],
    [{ landmark: "The market" }, ["address", "city"]],
    [{ discount: "₦1,500" }, []],
    [{ discount: "101%" }, ["discount"]],
    [{ discount: "-5" }, ["discount"]],
  ])("with %o has errors on %o", (typed, fields) => {
    const usual = {
      formId: "one",
      phone: "0802 123 4567",
      channel: "whatsapp",
      method: "transfer",
    };
    const issues = orderEntrySchema.safeParse({ ...usual, ...typed }).error?.issues ?? [];
    expect(issues.map(({ path }) => path[0])).toEqual(fields);
  });

  test("finds each variant of what is on sale, without its cost", () => {
    aProduct({ name: "Ọṣẹ Dúdú", sizes: ["S", "L"] });
    aProduct({ name: "Ose draft", draft: true });
    const [found, ...others] = searchVariants("ose", 6);
    expect(others).toEqual([]);
    expect(found.map(({ choice }) => choice.Size)).toEqual(["S", "L"]);
    expect(found[0]).not.toHaveProperty("cost");
  });
});

describe("packing", () => {
  const queued = (queue) => listToPack(queue, ALL).items.map(({ id }) => id);

  test("queues what can leave, oldest first, apart from what waits for money or an address", async () => {
    allowPayOnDelivery();
    const paid = await buy(shop.gateway, butter);
    const refunded = await buy(shop.gateway, butter);
    await refund(refunded);
    const [onDelivery, unpaid, unaddressed] = [
      { method: "on-delivery", ...TYPED_ADDRESS },
      TYPED_ADDRESS,
      { method: "on-delivery" },
    ].map((typed) => {
      letTimePass(1000);
      return enter(staff, [[butter, 1]], typed);
    });

    expect(queued("ready")).toEqual([paid, onDelivery]);
    expect(queued("waiting")).toEqual([refunded, unpaid, unaddressed]);
  });

  test("adds up a pick list, leaving out refunded units", async () => {
    const paid = await buy(shop.gateway, butter, { quantity: 3 });
    await refund(paid, { part: unitsOf(paid, 1) });
    const entered = enter(staff, [
      [butter, 4],
      [aProduct({ name: "Black Soap" }), 1],
    ]);

    const picks = pickList(findParcels([paid, entered]));
    expect(picks.map(({ name, quantity }) => [name, quantity])).toEqual([
      ["Black Soap", 1],
      ["Shea Butter", 6],
    ]);
  });

  test("ships several at once, each only once, and none that was cancelled meanwhile", async () => {
    const customer = aUser();
    const paid = await buy(shop.gateway, butter, { customer });
    const [unpaid, cancelled] = [enter(staff, [[butter, 1]]), enter(staff, [[butter, 1]])];
    cancelOrder(cancelled, {});
    const ids = [paid, unpaid, cancelled];

    expect([1, 2].map(() => shipOrders(ids, { actorId: staff.id }))).toEqual([2, 0]);
    expect(ids.map((id) => findOrder(id).status)).toEqual(["shipped", "shipped", "cancelled"]);
    expect(mailTo(customer)).toEqual(["order-placed", "order-shipped"]);
    expect(logged("money").at(-1)).toMatch(/^Sample staff: .* shipped with ₦5,000 owing$/);
  });
});

describe("the audit log", () => {
  let owner, by;
  beforeEach(() => {
    owner = aUser({ name: "Owner", role: "admin" });
    by = { actorId: owner.id };
  });

  test("says who changed a price or a count from what, and ignores other edits", () => {
    const oil = aProduct({ name: "Oil", sizes: ["S", "L"] });
    editProduct(oil.id, { description: "Softer", price: naira(5000), stock: 10 }, by);
    editProduct(oil.id, { price: naira(6000), stock: 7 }, by);
    const [small, large] = oil.variantIds;
    editVariants(oil.id, [{ id: small }, { id: large, cost: naira(900), stock: 4 }], by);
    setAutomaticDiscount({ percent: 5, minimum: naira(1000) }, owner.id);

    expect(logged("prices")).toEqual([
      "Owner: Oil: price ₦5,000 → ₦6,000",
      "Owner: Oil (L): cost none → ₦900",
      expect.stringMatching(/^Owner: Automatic discount: .* → 5% off above ₦1,000$/),
    ]);
    expect(logged("stock")).toEqual([
      "Owner: Oil: 10 → 7 (count)",
      "Owner: Oil (L): 0 → 4 (moved)",
    ]);
  });

  test("says who refunded and who cancelled", async () => {
    const id = await buy(shop.gateway, butter);
    await refund(id, by);
    cancelOrder(id, by);
    expect(logged("money")).toEqual([
      expect.stringMatching(/^Owner: Order #\w+: Refund of ₦5,000/),
      expect.stringMatching(/^Owner: Order #\w+: order of ₦5,000 cancelled/),
    ]);
  });

  test("keeps the name of someone who has since gone, and cannot be rewritten", () => {
    updateUser(staff.id, { role: "admin" }, owner.id);
    deleteUser(owner.id, staff.id);

    expect(logged("roles").slice(-2)).toEqual([
      "Owner: Sample staff: staff → admin",
      "Sample staff: Owner: admin → deleted",
    ]);
    for (const change of ["DELETE FROM audit_entries", "UPDATE audit_entries SET message = ''"]) {
      expect(() => db.$client.exec(change)).toThrow("cannot be changed");
    }
  });
});
