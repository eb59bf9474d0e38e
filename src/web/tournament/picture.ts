import { SEATS } from '../../game/seat.ts';
import { championLine, standingLines } from '../../text/bracket.ts';
import type { TournamentView } from '../../tournament/view.ts';

const [ROW, COLUMN, MARGIN, TOP] = [28, 190, 24, 116];
const [PAPER, INK, FADED, ACCENT] = ['#f4eee1', '#1e1b17', '#625a4e', '#b0301c'];
/** Phones refuse a canvas of more pixels than this. */
const MOST_PIXELS = 16e6;

type Write = (
  text: string,
  x: number,
  y: number,
  style?: { colour?: string; size?: number; isBold?: boolean; widest?: number },
) => void;

/** A knock-out's tree or a round robin's standings, as a PNG. */
export async function pictureOf(view: TournamentView): Promise<Blob> {
  const { rounds, standings, plan } = view;
  const lines = standingLines(view);
  const width = 2 * MARGIN + COLUMN * (standings.length ? 4 : Math.max(3, rounds.length + 1));
  const height = TOP + MARGIN + ROW * (lines.length || 2 ** rounds.length);
  const scale = Math.min(2, Math.sqrt(MOST_PIXELS / (width * height)));
  const canvas = Object.assign(document.createElement('canvas'), {
    width: scale * width,
    height: scale * height,
  });
  const pen = canvas.getContext('2d') as CanvasRenderingContext2D;
  pen.scale(scale, scale);
  pen.fillStyle = PAPER;
  pen.fillRect(0, 0, width, height);
  const write: Write = (
    text,
    x,
    y,
    { colour = INK, size = 17, isBold = false, widest = width - 2 * MARGIN } = {},
  ) => {
    pen.font = `${isBold ? 700 : 400} ${size}px Newsreader, Georgia, serif`;
    pen.fillStyle = colour;
    pen.fillText(text, x, y, widest);
  };
  write(plan.title, MARGIN, 48, { size: 30 });
  write(championLine(view) ?? '', MARGIN, 76, { colour: ACCENT, isBold: true });
  for (const [at, line] of lines.entries()) write(line, MARGIN, TOP + ROW * at);
  if (!lines.length) drawTree(view, pen, write);
  return new Promise((done, failed) =>
    canvas.toBlob((blob) =>
      blob ? done(blob) : failed(new Error('This browser could not make the picture.')),
    ),
  );
}

/** Each name stands on a line, and each bout's two lines are joined at their right. */
function drawTree(
  { rounds, entrants, champion }: TournamentView,
  pen: CanvasRenderingContext2D,
  write: Write,
): void {
  const standOn = (name: string, round: number, place: number, style: Parameters<Write>[3]): number => {
    const [x, y] = [MARGIN + COLUMN * round, TOP + ROW * (2 ** round * (place + 0.5) + 0.4)];
    write(name, x + 6, y - 6, { ...style, widest: COLUMN - 12 });
    pen.fillStyle = FADED;
    pen.fillRect(x, y, COLUMN, 1);
    return y;
  };
  for (const [round, name] of [...rounds.map((each) => each.name), 'Champion'].entries())
    write(name, MARGIN + COLUMN * round + 6, TOP - 10, { colour: FADED, size: 14 });
  for (const [round, { bouts }] of rounds.entries()) {
    for (const [index, { names, result }] of bouts.entries()) {
      const [top = 0, bottom = 0] = SEATS.map((seat, at) =>
        standOn(names[seat] ?? (result ? 'bye' : ''), round, 2 * index + at, {
          isBold: result?.winner === seat,
          colour: result && result.winner !== seat ? FADED : INK,
        }),
      );
      pen.fillRect(MARGIN + COLUMN * (round + 1), top, 1, bottom - top + 1);
    }
  }
  standOn(entrants[champion ?? -1]?.name ?? '', rounds.length, 0, { colour: ACCENT, isBold: true });
}
