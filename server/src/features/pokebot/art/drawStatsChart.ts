const CENTRE = { x: 200, y: 180 };
const RADIUS = 118;
const RINGS = [0.25, 0.5, 0.75, 1];
const ACCENTS = { black: '#e2650f', white: '#f8d030' };

interface Spoke {
  label: string;
  value: number;
}

/** Clockwise from the top, `reach` of the way to the rim. */
function pointOn(spoke: number, reach: number): { x: number; y: number } {
  const angle = (spoke * Math.PI) / 3;
  return {
    x: Math.round(CENTRE.x + Math.sin(angle) * RADIUS * reach),
    y: Math.round(CENTRE.y - Math.cos(angle) * RADIUS * reach),
  };
}

function polygon(reaches: number[]): string {
  const points = reaches.map((reach, spoke) => pointOn(spoke, reach));
  return `<polygon points="${points.map(({ x, y }) => `${x},${y}`).join(' ')}"/>`;
}

/** A radar chart of six spokes, scaled so that the best stat nearly reaches the rim. */
export function drawStatsChart(spokes: Spoke[], ink: keyof typeof ACCENTS): string {
  const rim = Math.max(1, ...spokes.map(({ value }) => value)) * 1.1;
  const reaches = spokes.map(({ value }) => value / rim);
  const rings = RINGS.map((ring) => polygon(spokes.map(() => ring)));
  const lines = spokes.map((_, spoke) => {
    const { x, y } = pointOn(spoke, 1);
    return `<path d="M${CENTRE.x} ${CENTRE.y}L${x} ${y}"/>`;
  });
  const dots = reaches.map((reach, spoke) => {
    const { x, y } = pointOn(spoke, reach);
    return `<circle cx="${x}" cy="${y}" r="5"/>`;
  });
  const labels = spokes.map(({ label, value }, spoke) => {
    const { x, y } = pointOn(spoke, spoke % 3 ? 1.42 : 1.26);
    return `<text x="${x}" y="${y - 5}" font-size="16">${label}</text>
      <text x="${x}" y="${y + 16}" font-size="20" font-weight="700">${value}</text>`;
  });
  const accent = ACCENTS[ink];

  return `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="360" viewBox="0 0 400 360">
    <title>${spokes.map(({ label, value }) => `${label} ${value}`).join(', ')}</title>
    <g fill="none" stroke="${ink}" stroke-opacity="0.18">${rings.join('')}${lines.join('')}</g>
    <g fill="${accent}" fill-opacity="0.32" stroke="${accent}" stroke-width="3" stroke-linejoin="round">${polygon(reaches)}</g>
    <g fill="${accent}">${dots.join('')}</g>
    <g fill="${ink}" text-anchor="middle" font-family="ui-rounded, system-ui, sans-serif">${labels.join('')}</g>
  </svg>`;
}
