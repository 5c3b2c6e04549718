import styles from "./icon.module.css";

const PATHS = {
  back: "M19 12H5m6-6-6 6 6 6",
  bag: "M5 8h14l1 13H4L5 8Zm4 3V6a3 3 0 0 1 6 0v5",
  chat: "m3.5 20.5 1.3-4.4a8.5 8.5 0 1 1 3.2 3.1l-4.5 1.3ZM9 8c-1.6 2.3 4.3 8.5 7 6.8l-1.8-1.6-1.2.8c-1.3-.5-2.5-1.7-3-3l.7-1.2L9 8Z",
  check: "m5 12.5 4.5 4.5L19 7.5",
  close: "M6 6l12 12M18 6 6 18",
  down: "m6 9 6 6 6-6",
  filter: "M4 7h16M7 12h10M10 17h4",
  forward: "M5 12h14m-6-6 6 6-6 6",
  heart:
    "M12 20s-8.5-4.8-8.5-10.8A4.6 4.6 0 0 1 12 6.8a4.6 4.6 0 0 1 8.5 2.4C20.5 15.2 12 20 12 20Z",
  home: "M4 11 12 4l8 7v9h-5v-6H9v6H4v-9Z",
  lock: "M6 11h12v9H6v-9Zm2.5 0V7.5a3.5 3.5 0 0 1 7 0V11",
  menu: "M4 7h16M4 12h16M4 17h16",
  minus: "M6 12h12",
  money: "M3 7h18v10H3V7Zm11 5a2 2 0 1 1-4 0 2 2 0 0 1 4 0Zm-8 0h.01M18 12h.01",
  more: "M6 12a.6.6 0 1 0 0 .01M12.6 12a.6.6 0 1 0 0 .01M19.2 12a.6.6 0 1 0 0 .01",
  parcel: "m4 8 8-4 8 4v8l-8 4-8-4V8Zm0 0 8 4 8-4m-8 4v8",
  pause: "M9 6v12M15 6v12",
  play: "M8 5v14l11-7L8 5Z",
  plus: "M12 6v12M6 12h12",
  search: "M17.5 11a6.5 6.5 0 1 1-13 0 6.5 6.5 0 0 1 13 0Zm-1.8 4.7L20 20",
  van: "M5 17H2V6h12v11H9m5-8h4l4 4v4h-2.5M14 17h1.5M9 17a2 2 0 1 1-4 0 2 2 0 0 1 4 0Zm10.5 0a2 2 0 1 1-4 0 2 2 0 0 1 4 0Z",
};

/** Decoration only: the control that holds an icon carries the words. */
export function Icon({ name, size = 22 }: { name: keyof typeof PATHS; size?: number }) {
  return (
    <svg width={size} height={size} viewBox="0 0 24 24" className={styles.icon} aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
