/** Where the network lies, in hundredths of its box. A phone turns the ring upright. */

type Point = readonly [x: number, y: number];

export interface Ring {
  locations: readonly Point[];
  /** Link n joins location n to the next. */
  links: readonly { at: Point; rail: string }[];
}

export const WIDE: Ring = {
  locations: [
    [15.5, 2],
    [50, 0],
    [84.5, 2],
    [84.5, 98],
    [50, 100],
    [15.5, 98],
  ],
  links: [
    { at: [32.75, 0], rail: "M15.5 4Q33 0 50 1" },
    { at: [67.25, 0], rail: "M50 1Q67 0 84.5 4" },
    { at: [93, 61], rail: "M84.5 3C96 20 96 85 84.5 98" },
    { at: [67.25, 100], rail: "M84.5 99Q67 102 50 101" },
    { at: [32.75, 100], rail: "M50 101Q33 102 15.5 99" },
    { at: [7, 61], rail: "M15.5 98C4 85 4 20 15.5 3" },
  ],
};

export const TALL: Ring = {
  locations: [
    [22, 0],
    [78, 0],
    [78, 50],
    [78, 100],
    [22, 100],
    [22, 50],
  ],
  links: [
    { at: [50, 0], rail: "M22 0H78" },
    { at: [91, 33], rail: "M90 0Q92 25 91 50" },
    { at: [91, 83], rail: "M90 50Q92 75 91 100" },
    { at: [50, 100], rail: "M78 100H22" },
    { at: [9, 83], rail: "M9 100Q8 75 10 50" },
    { at: [9, 33], rail: "M9 50Q8 25 10 0" },
  ],
};

export const positionStyle = ([x, y]: Point) => ({ left: `${x}%`, top: `${y}%` });
