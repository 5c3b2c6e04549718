import { beforeEach, describe, expect, test } from "vitest";
import { addAddress, setAddress } from "~/domain/orders/fulfilling/address";
import { findOrder } from "~/domain/orders/view";
import { listZones, zoneFor } from "~/domain/pricing/delivery";
import { saveZone } from "~/domain/pricing/zones";
import { ABROAD } from "~/lib/buying/nigeria";
import { aProduct, aUser, checkOut, naira, putInCart } from "../../support/factories";
import { ADDRESS } from "../../support/samples";
import { withShop } from "../../support/shop";
import { offerEveryWay, orderByChat } from "../../support/ways-to-pay";
import { aZone } from "../../support/zones";

withShop();

const LONDON = { ...ADDRESS, city: "London", state: undefined, country: "United Kingdom" };

function checkOutTo(address) {
  const customer = aUser();
  putInCart(customer, aProduct());
  return findOrder(checkOut(customer, { address }));
}

describe.each([
  ["Lekki", "Ibeju-Lekki", "Lekki Phase 1"],
  ["Lekki Phase 1", "Ibeju-Lekki", "Lekki"],
])("with zones made for %s, %s and %s", (...names) => {
  test.each([
    ["Ibeju-Lekki", "Ibeju-Lekki"],
    ["ibeju lekki", "Ibeju-Lekki"],
    ["Eleko, Ibeju/Lekki", "Ibeju-Lekki"],
    ["Lekki", "Lekki"],
    ["Lekki Phase 1", "Lekki Phase 1"],
    ["Lekki Phase 12", "Lekki"],
    ["Ikeja", "Free Delivery"],
  ])("%s is in %s", (city, zone) => {
    for (const name of names) aZone({ name, states: ["Lagos"], areas: [name] });
    expect(zoneFor({ state: "Lagos", city }).name).toBe(zone);
  });
});

describe("delivery that costs something is not called free", () => {
  test("once the default zone has a fee", () => {
    const [zone] = listZones();
    expect(zone.name).toBe("Free Delivery");
    saveZone({ ...zone, fee: naira(3000) }, zone.id, null);

    expect(listZones()[0].name).toBe("Standard Delivery");
    expect(checkOutTo(ADDRESS)).toMatchObject({
      shippingMethod: "Standard Delivery",
      deliveryFee: naira(3000),
    });
  });

  test("when staff agree a fee, before or with the address", () => {
    offerEveryWay();
    const deliveryFee = naira(700);
    const ids = [{ address: ADDRESS }, {}].map((known) =>
      orderByChat(aProduct(), { deliveryFee, ...known }),
    );
    addAddress(ids[1], ADDRESS, null);
    for (const id of ids) expect(findOrder(id).shippingMethod).toBe("Standard Delivery");
  });

  test("when the address decides the fee later", () => {
    offerEveryWay();
    const [zone] = listZones();
    saveZone({ ...zone, fee: naira(3000) }, zone.id, null);
    const id = orderByChat(aProduct());
    addAddress(id, ADDRESS, null);
    expect(findOrder(id).shippingMethod).toBe("Standard Delivery");
  });
});

describe("abroad", () => {
  test("is refused by a shop that has no zone for it", () => {
    expect(() => checkOutTo(LONDON)).toThrow("We deliver only to Nigeria");
    expect(() => checkOutTo({ ...LONDON, state: "Lagos" })).toThrow("We deliver only to Nigeria");
  });

  test.each(["nigeria", " NIGERIA ", "NG", "Federal Republic of Nigeria"])(
    "is not %j",
    (country) => {
      expect(checkOutTo({ ...ADDRESS, country }).deliveryFee).toBe(0);
    },
  );

  test("costs its country's fee, and is refused for a country that is not listed", () => {
    aZone({ name: "UK", states: [ABROAD], areas: ["United Kingdom"], fee: naira(30_000) });
    expect(checkOutTo(LONDON)).toMatchObject({ shippingMethod: "UK", total: naira(35_000) });
    expect(() => checkOutTo({ ...LONDON, country: "Niger" })).toThrow(
      "We deliver only to Nigeria, United Kingdom",
    );
  });

  test.each(["UK", "U.K.", "the UK", "Great Britain"])("is the United Kingdom as %j", (country) => {
    aZone({ name: "World", states: [ABROAD], fee: naira(50_000) });
    aZone({ name: "Britain", states: [ABROAD], areas: ["United Kingdom"], fee: naira(30_000) });
    expect(checkOutTo({ ...LONDON, country }).deliveryFee).toBe(naira(30_000));
  });

  test("is told of each country once, however many of its names a zone lists", () => {
    aZone({ name: "Far", states: [ABROAD], areas: ["United Kingdom", "UK", "Ghana", "USA"] });
    expect(() => checkOutTo({ ...LONDON, country: "Niger" })).toThrow(
      /^We deliver only to Nigeria, United Kingdom, Ghana, United States$/,
    );
  });

  test("is anywhere, for a zone that lists no countries", () => {
    aZone({ name: "World", states: [ABROAD], fee: naira(50_000) });
    expect(checkOutTo({ ...LONDON, country: "Ghana" }).shippingMethod).toBe("World");
  });
});

describe("staff", () => {
  beforeEach(() => {
    aZone({ name: "Rivers", states: ["Rivers"], fee: naira(4500) });
    offerEveryWay();
  });

  test("cannot correct an address to one with no state, or to one abroad", () => {
    const id = orderByChat(aProduct(), { address: ADDRESS });
    expect(() => setAddress(id, { ...ADDRESS, state: undefined }, null)).toThrow("Choose a state");
    expect(() => setAddress(id, LONDON, null)).toThrow("We deliver only to Nigeria");
  });
});
