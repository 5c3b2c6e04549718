import { createRemixStub } from "@remix-run/testing";
import { act, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Hero } from "~/components/home/hero";
import { Preloader } from "~/components/shell/preloader";

const slides = [1, 2].map((number) => ({
  heading: `Slide ${number}`,
  pictures: ["a", "b"].map((view) => ({
    key: number + view,
    alt: number + view,
    width: 9,
    height: 9,
  })),
}));

const wait = (milliseconds) => act(() => vi.advanceTimersByTime(milliseconds));
const shownPicture = () => document.querySelector('[class*="shown"] img').alt;

function showHero({ reducedMotion }) {
  vi.stubGlobal("matchMedia", () => ({ matches: reducedMotion }));
  const Page = createRemixStub([
    { path: "/", Component: () => <Hero slides={slides} videos={[]} /> },
  ]);
  render(<Page />);
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test("the hero changes picture every 3 seconds and slide every 6, until it is paused", () => {
  showHero({ reducedMotion: false });
  const seen = [2999, 1, 3000, 3000, 3000].map((milliseconds) => {
    wait(milliseconds);
    return shownPicture();
  });
  expect(seen).toEqual(["1a", "1b", "2a", "2b", "1a"]);

  fireEvent.click(screen.getByRole("button", { name: "Pause slides" }));
  wait(9000);
  expect(shownPicture()).toBe("1a");
});

test("under reduced motion the hero is still, and fetches one picture", () => {
  showHero({ reducedMotion: true });
  wait(9000);
  expect(screen.getAllByRole("img").map(({ alt }) => alt)).toEqual(["1a"]);
});

test("the preloader shows for 3 seconds, once a visit", () => {
  const preloader = <Preloader shop={{ name: "Shea", logo: null }} />;
  render(preloader);
  wait(2999);
  expect(screen.getByText("Shea")).toBeInTheDocument();
  wait(1);
  render(preloader);
  expect(screen.queryByText("Shea")).toBeNull();
});
