/** The release that the checks passed on. No registry has a build of it, so there is no pin. */
export const VERSION = '2.4.0';
