// This file must stay directly in src/: from there and from dist/, `..` is the package.
export const DRIVERS = new URL('../drivers/', import.meta.url);
