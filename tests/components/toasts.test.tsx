import { act, render, screen } from "@testing-library/react";
import { userEvent } from "@testing-library/user-event";
import { afterEach, expect, test, vi } from "vitest";
import { Toasts } from "~/components/ui/toasts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

function showFor(milliseconds, type, { windowHasFocus = true } = {}) {
  vi.useFakeTimers();
  vi.spyOn(document, "hasFocus").mockReturnValue(windowHasFocus);
  render(<Toasts notice={{ id: "1", type, message: "Hello" }} />);
  act(() => vi.advanceTimersByTime(milliseconds));
  return screen.queryByText("Hello");
}

test("a success is still there just before three seconds", () => {
  expect(showFor(2900, "success")).toBeVisible();
});

test("a success leaves after three seconds", () => {
  expect(showFor(3000, "success")).toBeNull();
});

test("a success waits while the window is out of focus", () => {
  expect(showFor(9000, "success", { windowHasFocus: false })).toBeVisible();
});

test("an error stays", () => {
  expect(showFor(9000, "error")).toBeVisible();
});

test("Alt+T and the keyboard dismiss a toast", async () => {
  render(<Toasts notice={{ id: "1", type: "error", message: "Hello" }} />);
  await userEvent.keyboard("{Alt>}t{/Alt}{Tab}{Enter}");
  expect(screen.queryByText("Hello")).toBeNull();
});
