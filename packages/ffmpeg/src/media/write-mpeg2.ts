/** A frame of MPEG-2 video. */
export interface Picture {
  data: Buffer;
  isKey: boolean;
}

const bits = (value: number, count: number): string => value.toString(2).padStart(count, '0');

/** A start code, and then the fields, padded to whole bytes. Spaces only part the fields for the reader. */
function unit(code: number, fields: string): Buffer {
  const bytes = fields.replaceAll(' ', '').match(/.{1,8}/g) ?? [];
  return Buffer.of(0, 0, 1, code, ...bytes.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

/** 2 by 2 square pixels, at a twelfth of 24 frames a second, with no reordering. */
const SEQUENCE = [
  unit(0xb3, `${bits(2, 12)} ${bits(2, 12)} 0001 0010 ${bits(100, 18)} 1 ${bits(1, 10)} 000`),
  unit(0xb5, `0001 01001000 1 01 00 00 ${bits(0, 12)} 1 ${bits(0, 8)} 1 00 ${bits(11, 5)}`),
];

/** By the number of bits in a block's difference from the block before. */
const SIZE_CODES = ['100', '00', '01', '101', '110', '1110', '11110', '111110'];

/** The six blocks of one flat, grey macroblock. Only the first differs from its prediction. */
function blocks(shade: number): string {
  const step = shade - 128;
  const size = 32 - Math.clz32(Math.abs(step));
  const difference = size === 0 ? '' : bits(step > 0 ? step : step + 2 ** size - 1, size);
  return `${SIZE_CODES[size] ?? ''} ${difference} 10 ${'100 10 '.repeat(3)} ${'00 10 '.repeat(2)}`;
}

/** Flat frames of these shades, in groups of one key frame and then predicted ones. Every decoder gives them exactly. */
export function mpeg2Pictures(shades: number[], groupSize: number): Picture[] {
  return shades.map((shade, index) => {
    const isKey = index % groupSize === 0;
    const units = [
      unit(0x00, `${bits(index, 10)} ${isKey ? '001' : '010'} ${bits(0xffff, 16)} ${isKey ? '' : '0111'} 0`),
      unit(0xb5, `1000 ${isKey ? '1111 1111' : '0001 0001'} 1111 1111 00 11 0100000 1 1 0`),
      unit(0x01, `00001 0 1 ${isKey ? '1' : '00011'} ${blocks(shade)}`),
    ];
    return { data: Buffer.concat(isKey ? [...SEQUENCE, ...units] : units), isKey };
  });
}
