/** As `JSON.stringify`, also on a page whose old library gives arrays a `toJSON` of its own. */
export function toJson(value: unknown): string {
  return JSON.stringify(value, function (key, converted) {
    return Array.isArray(this[key]) ? this[key] : converted;
  });
}
