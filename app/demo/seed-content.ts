import { categoryPath } from "~/lib/catalogue/filters";
import type { HeroSlide, Settings } from "~/lib/settings";
import { storeDrawing } from "~/workflows/media/images";
import { storeVideo } from "~/workflows/media/videos";
import { drawScene } from "./art";
import { sampleProducts } from "./catalogue";
import { sampleVideos } from "./videos";

/** `casts` names the products that stand in each of the slide's two pictures. */
type SampleSlide = Omit<HeroSlide, "pictures"> & { casts: string[][] };

const SLIDES: SampleSlide[] = [
  {
    eyebrow: "The shea classics",
    heading: "Good skin begins with shea",
    text: "Rich butters and light lotions, made for every shade and for the weather we live in.",
    linkLabel: "Shop body cream",
    linkPath: categoryPath("body-cream"),
    casts: [
      ["Cocoa Silk Body Lotion", "Whipped Shea Body Butter", "Hibiscus Glow Body Oil"],
      ["Ọṣẹ Dúdú Cream Wash", "Vetiver Hand & Body Cream", "Shea Heel Balm"],
    ],
  },
  {
    eyebrow: "Morning and night",
    heading: "A quiet ritual for your face",
    text: "Marula, baobab and hibiscus, in creams that sink in and let you get on with the day.",
    linkLabel: "Shop face cream",
    linkPath: categoryPath("face-cream"),
    casts: [
      ["Honey & Oat Comfort Cream", "Marula Radiance Serum", "Baobab Night Cream"],
      ["Crème de Karité", "Daily Dew Moisturiser"],
    ],
  },
  {
    eyebrow: "Wash day",
    heading: "Care for coils, curls and crowns",
    text: "Cleanse with black soap, soften with okra and seal it all in with chebe and shea.",
    linkLabel: "Shop hair",
    linkPath: categoryPath("hair"),
    casts: [
      [
        "Chebe & Shea Hair Butter",
        "Black Soap Clarifying Shampoo",
        "Okra Slip Leave-In Conditioner",
      ],
      ["Rosemary Scalp Oil", "Cedar Beard Balm"],
    ],
  },
  {
    eyebrow: "Fine fragrance",
    heading: "Wear the evening air",
    text: "Amber, frangipani and oud: scents to keep for yourself, or to give.",
    linkLabel: "Shop perfume",
    linkPath: categoryPath("perfume"),
    casts: [
      ["Lagos Dusk Eau de Parfum", "Frangipani Rain", "Oud Sahel"],
      ["Zobo Rose Eau de Toilette", "Obudu Morning Cologne"],
    ],
  },
];

const JOBS = [
  "Teacher",
  "Nurse",
  "Architect",
  "Trader",
  "Student",
  "Banker",
  "Stylist",
  "Engineer",
  "Caterer",
  "Photographer",
];

function drawCast(names: string[], variant: number) {
  const cast = names.flatMap((name) => sampleProducts.filter((sample) => sample.name === name));
  return storeDrawing(drawScene(cast, variant), names.join(", "));
}

async function drawSlide({ casts, ...words }: SampleSlide, index: number): Promise<HeroSlide> {
  const pictures = await Promise.all(casts.map((names, view) => drawCast(names, index * 2 + view)));
  return { ...words, pictures };
}

/** Stores the pictures and videos of the home and testimonial pages, and answers with their settings. */
export async function drawSampleContent(): Promise<Pick<Settings, "hero" | "testimonials">> {
  const slides = await Promise.all(SLIDES.map(drawSlide));
  const videos = await Promise.all(sampleVideos.map((bytes) => storeVideo(bytes)));
  const tiles = JOBS.map((job, index) => ({
    name: `Sample customer ${index + 1}`,
    title: `${job} (sample)`,
    video: videos[index % videos.length] ?? "",
  }));
  return { hero: { slides, videos }, testimonials: { tiles } };
}
