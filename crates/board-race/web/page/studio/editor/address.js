// The addresses of controls, such as `fields/7@9f3a…/label`: a path, with a fingerprint in it.

/** @param {string} address */
export function pathOf(address) {
  return address.replace(/@[^/]*/, "");
}

/**
 * Whether a path is another, or leads on from it.
 * @param {string} path
 * @param {string} outer
 */
export function isWithin(path, outer) {
  return path === outer || path.startsWith(`${outer}/`);
}

/**
 * The field that a path belongs to.
 * @param {string} path
 */
export function fieldOf(path) {
  const [, number] = path.match(/^fields\/(\d+)/) ?? [];
  return number === undefined ? null : Number(number);
}

/**
 * The address after a change that gave this alias.
 * @param {string} address
 * @param {[string, string] | null} alias
 */
export function renamed(address, alias) {
  if (!alias || !address.startsWith(alias[0])) return address;
  const rest = address.slice(alias[0].length);
  return /^($|[@/])/.test(rest) ? alias[1] + rest : address;
}
