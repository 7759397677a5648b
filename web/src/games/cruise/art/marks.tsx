/** Verdicts, drawn on a 16 by 16 grid. */
export const STATUS_MARKS = {
  yes: () => (
    <>
      <circle cx="8" cy="8" r="8" fill="#8fe3b0" />
      <path d="m4.3 8.2 2.6 2.6 4.8-5.3" fill="none" stroke="#0b1226" stroke-width="2" />
    </>
  ),
  warn: () => (
    <>
      <path d="M8 .5 16 15H0z" fill="#f2b84b" />
      <path d="M8 5.5v5m0 1.2v1.8" stroke="#0b1226" stroke-width="2" />
    </>
  ),
  no: () => (
    <>
      <circle cx="8" cy="8" r="8" fill="#ffa08c" />
      <path d="m5 5 6 6m0-6-6 6" stroke="#0b1226" stroke-width="2" />
    </>
  ),
  final: () => (
    <>
      <circle cx="8" cy="8" r="7.5" fill="#0b1226" stroke="#f4ecd8" />
      <path
        d="M6.5 4 4 6.5 6.5 9M4 6.5h5a2.5 2.5 0 0 1 0 5H7"
        fill="none"
        stroke="#f4ecd8"
        stroke-width="1.3"
      />
      <path d="M13 3 3 13" stroke="#ffa08c" stroke-width="1.5" />
    </>
  ),
  lock: () => (
    <>
      <circle cx="8" cy="8" r="8" fill="#b3bcdb" />
      <path d="M6 7.5V6a2 2 0 0 1 4 0v1.5" fill="none" stroke="#0b1226" stroke-width="1.3" />
      <rect x="4.5" y="7" width="7" height="5.2" rx="1" fill="#0b1226" />
    </>
  ),
};

/** What tells the guest types apart without colour, on a 12 by 12 grid. */
export const GUEST_SYMBOLS = {
  adventurous: () => <path d="M7.6 0 1.6 7h3.6l-1 5 6.2-7.2H6.6z" fill="currentColor" />,
  relaxing: () => <path d="M5.5.7a5.4 5.4 0 1 0 5.8 6.8A4.5 4.5 0 0 1 5.5.7" fill="currentColor" />,
  family: () => <path d="M6 11.2C-3 5 2.5-1.5 6 3c3.5-4.5 9 2 0 8.2" fill="currentColor" />,
};
