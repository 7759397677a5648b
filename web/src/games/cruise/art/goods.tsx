/** Goods and counters, drawn on a 20 by 20 grid. */
export const GOODS = {
  money: () => (
    <>
      <circle cx="10" cy="10" r="9.3" fill="#f2b84b" stroke="#7a4d08" />
      <path
        d="M13 7c-1-2-6-2-6 .7 0 3 6 1.6 6 4.6 0 2.7-5 2.7-6.2.7M10 3.5v13"
        fill="none"
        stroke="#5c3800"
        stroke-width="1.6"
        stroke-linecap="round"
      />
    </>
  ),
  ads: () => (
    <>
      <rect x=".7" y="1.5" width="18.6" height="17" rx="4" fill="#c93f5e" />
      <path
        d="M3.5 8h3.5l7-3.7v11.4L7 12h-.2l.8 3.5H5.4L4.6 12H3.5zM15.2 8.2a2 2 0 0 1 0 3.6z"
        fill="#fff"
      />
    </>
  ),
  reputation: () => (
    <>
      <path
        d="m10 .5 8.5 2.7V10c0 4.5-4 8-8.5 9.6C5.5 18 1.5 14.5 1.5 10V3.2z"
        fill="#cfd8ff"
        stroke="#39447f"
      />
      <path
        d="m5.5 9.5 4.5-4 4.5 4m-9 4.3 4.5-4 4.5 4"
        fill="none"
        stroke="#39447f"
        stroke-width="2"
      />
    </>
  ),
  vp: () => (
    <path
      d="m10 1 2.8 5.7 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3L5.5 12 1 7.6l6.2-.9z"
      fill="#ffe9a8"
      stroke="#a8740f"
      stroke-linejoin="round"
    />
  ),
  food: () => (
    <>
      <path
        d="M10 6C4 2.5.5 8 2.5 13.5 4.5 19 8 19.5 10 18.3c2 1.2 5.5.7 7.5-4.8C19.5 8 16 2.5 10 6"
        fill="#a5d85a"
        stroke="#35550f"
      />
      <path d="M10 6c0-3 1.5-5 5-5 0 3-2 4.5-5 5" fill="#4fa344" />
      <path
        d="M5 10q.3-2 2-2.2"
        stroke="#fff"
        fill="none"
        stroke-width="1.3"
        stroke-linecap="round"
      />
    </>
  ),
  oxygen: () => (
    <>
      <g fill="#a8e4ff" stroke="#1d5f88">
        <circle cx="8" cy="11.5" r="7.2" />
        <circle cx="15.5" cy="4.5" r="3.7" />
      </g>
      <circle cx="8" cy="11.5" r="3" fill="none" stroke="#1d5f88" stroke-width="1.7" />
    </>
  ),
  fuel: () => (
    <>
      <path
        d="M10 .7c1 4.5 7 7 7 12a7 6.6 0 0 1-14 0c0-2.5 1-4.2 2.6-5.7q.4 1.8 1.5 2.3C7 6 8 3 10 .7"
        fill="#ff6b57"
        stroke="#7a1c10"
      />
      <path d="M10 10.5c4.5 3.5 3 7 0 7s-4.5-3.5 0-7" fill="#ffe2a1" />
    </>
  ),
  resources: () => (
    <>
      <path d="m10 1 8.5 4.5L10 10 1.5 5.5z" fill="#a5d85a" />
      <path d="M1.5 5.5 10 10v9.5L1.5 15z" fill="#a8e4ff" />
      <path d="M18.5 5.5 10 10v9.5l8.5-4.5z" fill="#ff6b57" />
      <path
        d="m10 1 8.5 4.5V15L10 19.5 1.5 15V5.5zm0 9v9.5M1.5 5.5 10 10l8.5-4.5"
        fill="none"
        stroke="#16204a"
        stroke-width=".8"
      />
    </>
  ),
  cards: () => (
    <>
      <rect x="3.5" y="1" width="13" height="18" rx="2" fill="#f4ecd8" stroke="#39447f" />
      <path d="M5.5 3h9v7h-9z" fill="#7a4a8c" />
      <path d="M6 13h8m-8 3h5" stroke="#39447f" stroke-width="1.2" />
    </>
  ),
  wing: () => (
    <path
      d="M1 17C2 8 8 4 19.5 2.5c-.5 3-2.5 4.5-6 5.5H17c-1 2.5-3 3.7-6.5 4.2H13C11 16 6 17 1 17"
      fill="currentColor"
    />
  ),

  funding: () => (
    <>
      <path
        d="M7 1.5h6l-1.5 4c4 2 6.5 6 6.5 9.5 0 2.5-2 4-8 4s-8-1.5-8-4c0-3.5 2.5-7.5 6.5-9.5z"
        fill="#c58f5a"
        stroke="#4a2a12"
        stroke-linejoin="round"
      />
      <path d="M10 9v7M6.5 12.5h7" stroke="#fffaf0" stroke-width="2" />
    </>
  ),
  ship: () => (
    <>
      <path d="M6 11 2 19l5-3h6l5 3-4-8z" fill="#e8654f" />
      <path d="M10 .5c5 4 5.5 10 3.5 16h-7C4.5 10.5 5 4.5 10 .5" fill="#f4ecd8" stroke="#39447f" />
    </>
  ),
  blueprint: () => (
    <>
      <rect x="1" y="3.5" width="18" height="13" rx="2" fill="#2a57a3" stroke="#9cc4fa" />
      <path d="M5 7h10v6H5zm5 0v6" fill="none" stroke="#e4efff" stroke-width="1.2" />
    </>
  ),
};
