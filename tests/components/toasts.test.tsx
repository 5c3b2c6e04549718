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

test.each([
  ["error", false],
  ["success", true],
])("on the next page, whether an earlier %s still shows is %s", (type, shows) => {
  const notice = { id: "1", type, message: "Hello" };
  const { rerender } = render(<Toasts notice={notice} page="/product/butter" />);
  rerender(<Toasts notice={null} page="/checkout" />);
  expect(screen.queryByText("Hello") !== null).toBe(shows);
});

test("an error that comes with the next page is shown", () => {
  const { rerender } = render(<Toasts notice={null} page="/cart" />);
  rerender(<Toasts notice={{ id: "1", type: "error", message: "Hello" }} page="/checkout" />);
  expect(screen.getByText("Hello")).toBeVisible();
});

test("Alt+T and the keyboard dismiss a toast", async () => {
  render(<Toasts notice={{ id: "1", type: "error", message: "Hello" }} />);
  await userEvent.keyboard("{Alt>}t{/Alt}{Tab}{Enter}");
  expect(screen.queryByText("Hello")).toBeNull();
});
