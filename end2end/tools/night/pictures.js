// The bundled night's pictures and the frames of its video, as SVG.

const svg = (width, height, ...parts) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${parts.flat().join("")}</svg>`;
const ground = (fill) => `<rect width="100%" height="100%" fill="${fill}"/>`;
const disc = (x, y, r, fill) => `<circle cx="${x}" cy="${y}" r="${r}" fill="${fill}"/>`;
const times = (count, draw) => Array.from({ length: count }, (_, index) => draw(index));

// Steps by irrational shares scatter evenly, and give the same sky every time.
const stars = (width, height) =>
  times(70, (n) =>
    disc(
      ((n * 0.7549) % 1) * width,
      ((n * n * 0.5698) % 1) * height,
      1 + (n % 3) * 0.6,
      "#ffffff99",
    ),
  );

const cover = svg(
  1280,
  720,
  '<linearGradient id="sky" x2="0" y2="1"><stop stop-color="#17123f"/><stop offset="1" stop-color="#6b2f86"/></linearGradient>',
  ground("url(#sky)"),
  stars(1280, 520),
  disc(1040, 150, 70, "#ffe9a8"),
  ["#ff6b3d", "#38a3ff", "#58c26b", "#c9b6ff"].map(
    (colour, n) =>
      `<path d="M${190 + n * 300} 720 L${520 + n * 20} 0 h180 z" fill="${colour}" opacity="0.28"/>` +
      disc(190 + n * 300, 700, 46, colour),
  ),
  times(22, (n) => {
    const [x, y] = [20 + n * 59, 672 + ((n * 7) % 4) * 9];
    return (
      disc(x, y - 44, 21, "#120d2e") +
      `<rect x="${x - 33}" y="${y - 20}" width="66" height="90" rx="28" fill="#120d2e"/>`
    );
  }),
);

/** Across, radius and colour, from Mercury outwards. The pin's target is Mars's place here. */
const PLANETS = [
  [190, 16, "#b8aca0"],
  [290, 29, "#ecd39a"],
  [410, 31, "#3f8fe0"],
  [530, 22, "#d9603b"],
  [690, 78, "#d9ab7c"],
  [900, 60, "#e8cf8f"],
  [1075, 40, "#9fe0e6"],
  [1200, 39, "#4763e0"],
];

const planets = svg(
  1280,
  640,
  ground("#0d1030"),
  stars(1280, 640),
  disc(-150, 320, 270, "#ffc53d"),
  PLANETS.map(
    ([x]) =>
      `<circle cx="-150" cy="320" r="${x + 150}" fill="none" stroke="#ffffff26" stroke-width="2"/>`,
  ),
  PLANETS.map(([x, radius, colour]) => disc(x, 320, radius, colour)),
  '<path d="M396 302q14-8 20 4t-6 16t4 18q-22-4-18-38z" fill="#5cbf6a"/>',
  '<path d="M622 290h136M615 322h150M624 354h132" stroke="#a9744a" stroke-width="11" stroke-linecap="round"/>',
  '<ellipse cx="900" cy="320" rx="104" ry="24" fill="none" stroke="#f6e7bd" stroke-width="9" transform="rotate(-20 900 320)"/>',
);

const slice = [
  '<path d="M140 170a500 500 0 0 0 1000 0z" fill="#2c8a3d"/>',
  '<path d="M175 170a465 465 0 0 0 930 0z" fill="#e9f7c6"/>',
  '<path d="M210 170a430 430 0 0 0 860 0z" fill="#f0475a"/>',
  [170, 260, 350].flatMap((reach, row) =>
    times(4 + row * 2, (n) => {
      const turn = -72 + (144 * n) / (3 + row * 2);
      return `<path d="M0 ${reach - 20}q17 28 0 36q-17-8 0-36z" fill="#241416" transform="translate(640 170) rotate(${turn})"/>`;
    }),
  ),
].flat();

const FLAG = [600, 400];

export const PICTURES = {
  cover,
  planets,
  close_up: svg(1280, 720, `<g transform="scale(5.5) translate(-560 -490)">${slice.join("")}</g>`),
  watermelon: svg(
    1280,
    720,
    ground("#fff4dc"),
    `<g transform="translate(0 -60)">${slice.join("")}</g>`,
  ),
  japan: svg(...FLAG, ground("#ffffff"), disc(300, 200, 120, "#bc002d")),
  bangladesh: svg(...FLAG, ground("#006a4e"), disc(270, 200, 130, "#f42a41")),
  palau: svg(...FLAG, ground("#0099ff"), disc(262, 200, 120, "#ffff00")),
  laos: svg(
    ...FLAG,
    ground("#ce1126"),
    '<rect y="100" width="600" height="200" fill="#002868"/>',
    disc(300, 200, 80, "#ffffff"),
  ),
};

/** The ball starts in the middle, and these swaps leave it on the right. */
const SWAPS = [
  [0, 1],
  [1, 2],
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 1],
  [0, 2],
  [1, 2],
  [0, 1],
  [1, 2],
];
const SWAP_S = 0.55;
const SHUFFLE_FROM_S = 2;
const ease = (share) => (1 - Math.cos(Math.PI * Math.min(1, Math.max(0, share)))) / 2;

/** Each cup's place, from 0 to 2, and how far it has swung towards the viewer. */
function cupsAt(seconds) {
  const cups = [0, 1, 2].map((place) => ({ place, swing: 0 }));
  SWAPS.forEach(([left, right], turn) => {
    const done = ease((seconds - SHUFFLE_FROM_S) / SWAP_S - turn);
    if (done === 0) return;
    const [one, other] = [left, right].map((place) => cups.find((cup) => cup.place === place));
    Object.assign(one, { place: left + (right - left) * done, swing: Math.sin(Math.PI * done) });
    Object.assign(other, { place: right - (right - left) * done, swing: -one.swing });
  });
  return cups;
}

function table(seconds, lift) {
  const draw = ({ place, swing, hides }) => {
    const at = `translate(${160 + place * 160} ${260 + swing * 26})`;
    const ball = hides && lift > 0 ? disc(0, -18, 20, "#ffd23d") : "";
    const cup =
      '<path d="M-54 0q54 18 108 0l-18-112q-36-10-72 0z" fill="#e8503a"/><path d="M-52-14q52 16 104 0" fill="none" stroke="#fff" stroke-width="5"/>';
    return `<g transform="${at}"><ellipse rx="58" ry="13" fill="#00000040"/>${ball}<g transform="translate(0 ${hides ? -90 * lift : 0})">${cup}</g></g>`;
  };
  const cups = cupsAt(seconds).map((cup, index) => ({ ...cup, hides: index === 1 }));
  cups.sort((one, other) => one.swing - other.swing);
  return svg(
    640,
    360,
    ground("#1b1745"),
    '<rect y="190" width="640" height="170" fill="#1f7a55"/>',
    cups.map(draw),
  );
}

export const BALL_ENDS_AT = cupsAt(Infinity)[1].place;

/** Each video's length in seconds, and its frame at a moment. */
export const VIDEOS = {
  cups: [8, (seconds) => table(seconds, 1 - ease((seconds - 1.1) / 0.6))],
  cups_lifted: [3, (seconds) => table(Infinity, ease((seconds - 0.5) / 0.7))],
};
