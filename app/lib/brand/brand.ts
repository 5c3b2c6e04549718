export const FONT_PAIRS = {
  warm: "Warm: Fraunces and Plus Jakarta Sans",
  classic: "Classic: EB Garamond and Nunito Sans",
  modern: "Modern: Montserrat and Inter",
};

export type FontPair = keyof typeof FONT_PAIRS;

/** `profile` comes before a handle to make its address. */
export const NETWORKS = {
  instagram: { label: "Instagram", profile: "https://www.instagram.com/" },
  tiktok: { label: "TikTok", profile: "https://www.tiktok.com/@" },
  facebook: { label: "Facebook", profile: "https://www.facebook.com/" },
  x: { label: "X", profile: "https://x.com/" },
  youtube: { label: "YouTube", profile: "https://www.youtube.com/@" },
};

export type Network = keyof typeof NETWORKS;

export interface Colours {
  /** Both as #rrggbb. */
  accent: string;
  background: string;
}

export interface Brand extends Colours {
  fonts: FontPair;
  announcement: string;
  announcementPath: string;
  /** The address of each profile that the shop has. */
  social: Partial<Record<Network, string>>;
}

export const DEFAULT_BRAND: Brand = {
  accent: "#a4472a",
  background: "#faf6f0",
  fonts: "warm",
  announcement: "",
  announcementPath: "",
  social: {},
};

/** Each is the style token of the same name. */
export type Palette = Record<
  "ground" | "surface" | "sand" | "rule" | "edge" | "ink" | "muted" | "accent" | "accent-deep",
  string
>;

export interface Theme {
  palette: Palette;
  fonts: FontPair;
}
