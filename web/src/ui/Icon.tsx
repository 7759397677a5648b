const PATHS = {
  undo: "M6 2 2 6l4 4M2 6h8a4 4 0 0 1 0 8H7",
  menu: "M2 3.5h12M2 8h12M2 12.5h12",
  close: "m3.5 3.5 9 9m0-9-9 9",
  home: "M1.5 8 8 2l6.5 6M3.5 6.5V14h9V6.5",
  book: "M8 4C6 2.5 4 2.5 1.5 2.5v10C4 12.5 6 12.5 8 14c2-1.5 4-1.5 6.5-1.5v-10C12 2.5 10 2.5 8 4v10",
  play: "M4.5 2.5v11L13.5 8z",
  pause: "M5 3v10m6-10v10",
  clock: "M1.8 8a6.2 6.2 0 1 0 12.4 0A6.2 6.2 0 1 0 1.8 8M8 4.5V8l2.5 1.5",
  search: "m10.5 10.5 4 4M2 6.8a4.8 4.8 0 1 0 9.6 0 4.8 4.8 0 1 0-9.6 0",
  check: "m2.5 8.5 4 4 7-8.5",
  next: "m6 3 5 5-5 5",
  skip: "m3.5 3 5 5-5 5m9-10v10",
  plot: "M2 2v12h12M5 10l3-4 2.5 2L14 3.5",
  bot: "M2.5 5.5h11v8h-11zM8 5.5V2M6 9v1m4-1v1",
  person: "M2.5 14.5c0-6 11-6 11 0M5.2 4.6a2.8 2.8 0 1 0 5.6 0 2.8 2.8 0 1 0-5.6 0",
  plus: "M8 2.5v11M2.5 8h11",
  link: "m6 10 4-4M7.5 3.5c4-4 9 1 5 5m-4 4c-4 4-9-1-5-5",
  hint: "M6 11C1 7 4 1 8 1s7 6 2 10zm0 4h4",
  sliders: "M2 4.5h12M2 11.5h12M10.5 2v5m-5 2v5",
  list: "M6 3.5h8M6 8h8m-8 4.5h8M2 3.5h.5M2 8h.5M2 12.5h.5",
  chat: "M2 2.5h12V11H7.5L4 14v-3H2z",
  bell: "M2.5 12h11L12 9.5V6a4 4 0 0 0-8 0v3.5zM7 14.5h2",
  eye: "M1 8c3.5-6 10.5-6 14 0-3.5 6-10.5 6-14 0m6.5 0a.5.5 0 1 0 1 0 .5.5 0 1 0-1 0",
  flag: "M3 14.5V2h10l-2.5 3.5L13 9H3",
  phone: "M4 1.5h8v13H4zM7.5 12h1",
  download: "M8 2v8M4.5 7 8 10.5 11.5 7M2.5 14h11",
  upload: "M8 10.5v-8M4.5 5.5 8 2l3.5 3.5M2.5 14h11",
  cup: "M4.5 2h7v4a3.5 3.5 0 0 1-7 0zM4.5 3.5h-3Q1.5 7 4.7 7.5m6.8-4h3q0 3.5-3.2 4M8 9.5V14m-3 0h6",
  star: "m8 1.8 1.9 4 4.4.6-3.2 3 .8 4.4L8 11.7l-3.9 2.1.8-4.4-3.2-3 4.4-.6z",
  again: "M13.5 9.5A5.7 5.7 0 1 1 13 5m.5-3.5v4h-4",
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="ui-icon" viewBox="0 0 16 16" aria-hidden="true">
      <path
        d={PATHS[name]}
        fill="none"
        stroke="currentColor"
        stroke-width="1.8"
        stroke-linecap="round"
        stroke-linejoin="round"
      />
    </svg>
  );
}
