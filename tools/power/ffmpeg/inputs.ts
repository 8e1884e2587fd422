/** Inputs for witnesses: ten small frames in one second, and one second of a tone. */
export const VIDEO = '-f lavfi -i testsrc=s=32x24:r=10:d=1';
export const AUDIO = '-f lavfi -i sine=r=8000:d=1';
