import { getSettings } from "~/domain/settings";
import type { FontPair } from "~/lib/brand/brand";
import { themeOf } from "~/lib/brand/palette";
import fraunces from "~/styles/fonts/fraunces.woff2";
import garamond from "~/styles/fonts/garamond.woff2";
import inter from "~/styles/fonts/inter-400.woff2";
import interBold from "~/styles/fonts/inter-600.woff2";
import jakarta from "~/styles/fonts/jakarta-400.woff2";
import jakartaBold from "~/styles/fonts/jakarta-600.woff2";
import montserrat from "~/styles/fonts/montserrat.woff2";
import nunito from "~/styles/fonts/nunito-400.woff2";
import nunitoBold from "~/styles/fonts/nunito-700.woff2";

const FONT_FILES: Record<FontPair, string[]> = {
  warm: [fraunces, jakarta, jakartaBold],
  classic: [garamond, nunito, nunitoBold],
  modern: [montserrat, inter, interBold],
};

/** What every page's head needs of the owner's brand. */
export function shopLook() {
  const brand = getSettings("brand");
  const { logo } = getSettings("shop");
  return {
    theme: themeOf(brand),
    fontFiles: FONT_FILES[brand.fonts],
    icon: logo && `/icon.png?v=${logo.key}`,
  };
}
