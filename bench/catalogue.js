export const CATEGORIES = "body-cream face-cream supplement hair perfume lip foot".split(" ");
export const SIZES = ["50 ml", "100 ml", "250 ml"];

const MANNERS = "Whipped Raw Gentle Rich Light Daily Night Pure Calming Bright Deep".split(" ");
const PLANTS = (
  "Shea Cocoa Baobab Moringa Hibiscus Aloe Neem Papaya Turmeric Honey Coconut Marula Argan " +
  "Rose Ginger Lemongrass Vanilla Mango Carrot Avocado Almond Jojoba Camwood"
).split(" ");
const FORMS = "Butter Cream Balm Oil Serum Lotion Scrub Mist Mask Soap Gel Toner Polish".split(" ");

const pick = (list, index) => list[index % list.length];

/** Each finds a thirteenth or a twenty-third of the catalogue, and so fills a page. */
export const WORDS = [...PLANTS, ...FORMS];

/** Those, and pairs that few products have. */
export const SEARCHES = [
  ...WORDS,
  ...PLANTS.flatMap((plant) => FORMS.map((form) => `${plant} ${form}`)),
];

/** The same made-up product for the same number, in Naira. */
export function sampleProduct(index) {
  const [plant, form] = [pick(PLANTS, index), pick(FORMS, index)];
  return {
    name: `${pick(MANNERS, index)} ${plant} ${form} No. ${index + 1}`,
    description:
      `A sample ${form.toLowerCase()} made with ${plant.toLowerCase()}. It sinks in quickly and ` +
      "leaves skin soft all day. Warm a little between your palms and smooth it on after a bath.",
    sku: `SAMPLE-${index + 1}`,
    brand: `Sample brand ${index % 19}`,
    gender: pick(["women", "men", "unisex"], index),
    category: pick(CATEGORIES, index),
    collection: `Collection ${index % 5}`,
    price: 2000 + ((index * 7919) % 400) * 50,
  };
}
