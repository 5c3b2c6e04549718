import sharp from "sharp";
import { afterAll, beforeAll, expect, test } from "vitest";
import { apiOf, checkoutOf, paidWith } from "../../support/api-client";
import { aProduct, naira } from "../../support/factories";
import { PASSWORD } from "../../support/samples";
import { withServedShop } from "../../support/served-shop";

const shop = withServedShop();
let api;
let admin;

beforeAll(async () => {
  api = await apiOf(shop);
  admin = await api.logIn(shop.admin);
});

afterAll(() => {
  const documented = Object.entries(api.document.paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method} ${path}`),
  );
  expect([...api.succeeded].sort(), "every call is made").toEqual(documented.sort());
});

async function upload(background) {
  const png = await sharp({ create: { width: 40, height: 50, channels: 3, background } })
    .png()
    .toBuffer();
  const form = new FormData();
  form.set("image", new Blob([png]), "photo.png");
  return { url: (await admin.post("/upload", form)).imageUrl, altText: background };
}

const SHADES = [
  { name: "Size", values: ["50ml", "100ml"] },
  { name: "Skin colour", values: ["fair", "dark"] },
];

test("an admin adds, changes and deletes a product", async () => {
  const images = [await upload("tan"), await upload("brown")];
  const created = await admin.post("/products", {
    name: "Cocoa Cream",
    description: "Rich.",
    sku: "CC-1",
    brand: "Shea",
    gender: "women",
    price: 4999,
    discount: 15,
    count: 7,
    category: "face-cream",
    collections: "Glow",
    sizes: ["50ml"],
    skinColor: [],
    rating: "",
    discountPrice: "",
    images,
  });
  expect(created).toMatchObject({
    price: 4999,
    originalPrice: 4999,
    discountPrice: 4249.15,
    discount: 15,
    count: 7,
    countInStock: 7,
    category: "Face Cream",
    collection: "Glow",
    size: ["50ml"],
    image: images[0].url,
    images,
    variants: [{ size: "50ml", price: 4249.15 }],
  });
  expect((await fetch(created.image)).headers.get("Content-Type")).toBe("image/webp");

  const path = `/products/${created._id}`;
  expect(await admin.put(path, created)).toEqual(created);
  expect(await admin.put(path, { ...created, count: 9, discount: 10 })).toMatchObject({
    countInStock: 9,
    discountPrice: 4499.1,
  });
  expect(await admin.put(`/admin${path}`, { draft: true })).toMatchObject({
    name: "Cocoa Cream",
    count: 9,
  });
  expect((await api.guest.send("GET", path)).status).toBe(404);
  expect(await admin.get("/admin/products?search=cocoa")).toMatchObject([{ _id: created._id }]);

  await admin.delete(path);
  expect(await admin.get("/admin/products?search=cocoa")).toEqual([]);
});

test("products are listed, filtered, paged and suggested", async () => {
  const brand = "Listed";
  const [cheap, middle, dear] = [1000, 2000, 3000].map((price) =>
    aProduct({ name: `Balm ${price}`, price: naira(price), brand, categoryId: 6, options: SHADES }),
  );
  const ids = async (path) => (await api.guest.get(path)).map(({ _id }) => Number(_id));

  expect(
    await ids("/products?category=LIP&sortBy=priceDesc&minPrice=1500&size=&color=dark"),
  ).toEqual([dear.id, middle.id]);
  const second = await api.guest.send(
    "GET",
    "/products?brand=listed&sortBy=priceAsc&limit=2&page=2",
  );
  expect(second.body).toMatchObject([{ name: "Balm 3000" }]);
  expect(second.headers.get("X-Total-Count")).toBe("3");
  expect(await ids("/products?brand=listed&limit=2&page=3")).toEqual([]);

  expect((await ids("/products/new-arrivals"))[0]).toBe(dear.id);
  expect((await ids(`/products/similar/${cheap.id}`)).sort()).toEqual([middle.id, dear.id]);
  expect((await api.guest.get(`/products/${cheap.id}`)).variants).toHaveLength(4);
  expect((await api.guest.get("/products/best-seller")).count).toBeGreaterThan(0);
});

test("a guest's cart and wishlist follow them into an account", async () => {
  const product = aProduct({ stock: 5, options: SHADES });
  const guestId = "guest_1700000000000";
  const line = {
    productId: String(product.id),
    size: "50ml",
    skinColor: "dark",
    guestId,
    userId: null,
  };

  await api.guest.post("/cart", { ...line, quantity: 1 });
  expect(await api.guest.put("/cart", { ...line, quantity: 3 })).toMatchObject({
    products: [
      { productId: line.productId, size: "50ml", skinColor: "dark", price: 5000, quantity: 3 },
    ],
    totalPrice: 15000,
  });
  expect(
    (await api.guest.send("POST", "/cart", { ...line, size: "100ml", quantity: 3 })).body,
  ).toEqual({
    message: "Exceeds available inventory",
    detail: expect.stringMatching(/^Exceeds available inventory: we have only .*100ml/),
  });
  await api.guest.post("/wishlist", line);

  const customer = await api.register();
  expect((await customer.post("/cart/merge", { guestId, user: customer.user })).totalPrice).toBe(
    15000,
  );
  expect(await api.guest.get(`/cart?guestId=${guestId}`)).toEqual({ products: [], totalPrice: 0 });
  expect(await customer.get(`/wishlist?userId=${customer.user._id}`)).toMatchObject([
    { _id: line.productId },
  ]);

  expect((await customer.post("/cart/sync", line)).totalPrice).toBe(20000);
  expect(await customer.get("/wishlist")).toEqual([]);
  await customer.post("/wishlist", line);
  expect(await customer.delete(`/wishlist?productId=${product.id}`)).toEqual([]);
  expect((await customer.delete("/cart", line)).products).toEqual([]);
});

test("a product with another option is added by its variant", async () => {
  const product = aProduct({ options: [{ name: "Scent", values: ["Oud", "Rose"] }] });
  const customer = await api.register();

  expect((await customer.send("POST", "/cart", { productId: product.id })).body.message).toContain(
    "variantId",
  );
  const cart = await customer.post("/cart", { variantId: String(product.variantIds[1]) });
  expect(cart.products).toMatchObject([{ options: { Scent: "Rose" }, size: null }]);
});

test("a checkout is paid, finalised, shipped and deleted", async () => {
  const product = aProduct({ stock: 3, options: SHADES });
  const customer = await api.register();
  const checkout = await customer.post(
    "/checkout",
    checkoutOf(product, { size: "50ml", color: "fair", quantity: 2 }),
  );
  expect(checkout).toMatchObject({ totalPrice: 10000, isPaid: false });
  expect((await api.guest.get(`/products/${product.id}`)).variants[0]).toMatchObject({
    countInStock: 3,
    available: 1,
  });

  const path = `/checkout/${checkout._id}`;
  await shop.gateway.pay(checkout.payment.reference);
  expect((await customer.put(`${path}/pay`, paidWith(checkout.payment.reference))).isPaid).toBe(
    true,
  );
  const order = await customer.post(`${path}/finalize`);
  expect(order).toMatchObject({
    status: "Processing",
    isPaid: true,
    shippingMethod: "Free Delivery",
    user: { name: "Sample buyer" },
  });
  expect(await customer.post(`${path}/finalize`, {})).toEqual(order);
  expect(await customer.get("/orders/my-orders")).toEqual([order]);
  expect(await admin.get("/admin/orders")).toEqual([order]);

  await admin.put(`/admin/orders/${order._id}`, { status: "Delivered" });
  expect((await customer.get(`/orders/${order._id}`)).isDelivered).toBe(true);
  await customer.delete(`/orders/${order._id}`);
  expect(await customer.get("/orders/my-orders")).toEqual([]);
  expect(await admin.get("/admin/orders")).toHaveLength(1);
  await admin.delete(`/admin/orders/${order._id}`);
  expect(await admin.get("/admin/orders")).toEqual([]);
});

test("an admin adds, changes and deletes a user, whose token then ends", async () => {
  const account = { name: "Sample helper", email: "helper@example.com", password: PASSWORD };
  const { _id } = await admin.post("/admin/users", { ...account, role: "customer" });
  const helper = await api.logIn(account);
  expect((await helper.send("GET", "/admin/users")).status).toBe(403);

  expect((await admin.put(`/admin/users/${_id}`, { role: "admin" })).user.role).toBe("admin");
  expect(await helper.get("/admin/users?search=helper")).toEqual([
    { ...helper.user, role: "admin" },
  ]);
  await admin.delete(`/admin/users/${_id}`);
  expect((await helper.send("GET", "/orders/my-orders")).status).toBe(401);
});

test("subscribing twice makes one subscriber", async () => {
  await api.guest.post("/subscribe", { email: " Reader@Example.com " });
  await api.guest.post("/subscribe", { email: "reader@example.com" });
  expect(await admin.get("/subscribe")).toMatchObject([{ email: "reader@example.com" }]);
});
