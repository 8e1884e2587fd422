import { PNG } from 'pngjs';

/** The middles of a 4 by 4 grid, which lie away from the edges at which scalers blend colours. */
const SPOTS = [1 / 8, 3 / 8, 5 / 8, 7 / 8];
const LARGEST_SIDE = 4096;

/** A PNG's size and colours, which every encoder and scaler agrees on. What is no PNG stays as it is. */
export function pictureIn(base64: string): string {
  try {
    const bytes = Buffer.from(base64, 'base64');
    const [width, height] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
    if (Math.max(width, height) > LARGEST_SIDE) return base64;
    const { data } = PNG.sync.read(bytes);
    const colourAt = (across: number, down: number): string => {
      const start = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
      return data[start + 3] === 0 ? 'clear' : data.toString('hex', start, start + 4);
    };
    const rows = SPOTS.map((down) => SPOTS.map((across) => colourAt(across, down)).join(' '));
    return `[${width} by ${height}: ${rows.join(', ')}]`;
  } catch {
    return base64;
  }
}
