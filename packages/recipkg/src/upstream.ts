/** The version that the checks passed on. No registry has a build of it, so there is no pin. */
export const VERSION = '0.1.1';
