import { DEFAULT_BRAND, type Brand } from "./brand/brand";
import type { Picture } from "./media";
import type { Kobo } from "./money";
import type { ShopLink } from "./storefront";

export interface HeroSlide {
  eyebrow: string;
  heading: string;
  text: string;
  linkLabel: string;
  linkPath: string;
  /** Two pictures, which alternate. */
  pictures: Picture[];
}

export interface Testimonial {
  name: string;
  title: string;
  /** The name of a stored video file. */
  video: string;
}

/** Null leaves the shop to choose, from what it sells. A link with no label takes its page's name. */
export type ChosenLinks = ShopLink[] | null;

export const PAYSTACK_CHANNELS = {
  card: "Card",
  bank_transfer: "Bank transfer",
  bank: "Bank account",
  ussd: "USSD",
  qr: "QR code",
};

/** Everything that the owner can change in the back office, by the form that changes it. */
export interface Settings {
  shop: {
    name: string;
    tagline: string;
    logo: Picture | null;
    email: string;
    phone: string;
    whatsapp: string;
    address: string;
    preloader: boolean;
  };
  brand: Brand;
  home: { tiles: ChosenLinks; rows: ChosenLinks; featuredProductId: number | null };
  menu: { links: ChosenLinks };
  checkout: {
    postalCodeRequired: boolean;
    /** Paystack's names for the ways to pay on its page. */
    channels: string[];
  };
  payments: {
    /** Pay with Transfer: to a one-off account of Paystack's, which confirms it. */
    paystackTransfer: boolean;
    /** To the shop's own account, where a person confirms it. */
    transfer: boolean;
    bankName: string;
    accountName: string;
    accountNumber: string;
    hoursToPay: number;
    onDelivery: boolean;
    /** The zones and pickup points where a customer may pay on delivery, and up to what total. */
    onDeliveryZones: number[];
    onDeliveryCap: Kobo;
    /** In all of one customer's unpaid orders from the website. */
    mostUnpaidUnits: number;
    guestCheckout: boolean;
  };
  /** A batch stops selling this many days before it expires. */
  expiry: { marginDays: number };
  marketing: {
    /** Each reminder goes by email, by itself, to those who have agreed to offers. */
    refillEmails: boolean;
    checkoutEmails: boolean;
    lettersPerDay: number;
  };
  /** Prices include it. */
  vat: { charged: boolean; percent: number; taxId: string };
  hero: { slides: HeroSlide[]; videos: string[] };
  testimonials: { tiles: Testimonial[] };
  /** Markdown. */
  policies: { delivery: string; returns: string; privacy: string };
}

export const DEFAULT_SETTINGS: Settings = {
  shop: {
    name: "Shea",
    tagline: "Beauty and skincare, delivered across Nigeria",
    logo: null,
    email: "",
    phone: "",
    whatsapp: "",
    address: "",
    preloader: false,
  },
  brand: DEFAULT_BRAND,
  home: { tiles: null, rows: null, featuredProductId: null },
  menu: { links: null },
  checkout: { postalCodeRequired: true, channels: ["card"] },
  payments: {
    paystackTransfer: false,
    transfer: false,
    bankName: "",
    accountName: "",
    accountNumber: "",
    hoursToPay: 24,
    onDelivery: false,
    onDeliveryZones: [],
    onDeliveryCap: 5_000_000,
    mostUnpaidUnits: 10,
    guestCheckout: false,
  },
  expiry: { marginDays: 0 },
  marketing: { refillEmails: false, checkoutEmails: false, lettersPerDay: 200 },
  vat: { charged: false, percent: 7.5, taxId: "" },
  hero: { slides: [], videos: [] },
  testimonials: { tiles: [] },
  policies: { delivery: "", returns: "", privacy: "" },
};
