/** Makes a thing once for each world, however many callers then try it. */
export function once(make: (world) => Promise<unknown>) {
  const madeFor = new WeakMap();
  return (world) => {
    if (!madeFor.has(world.owner)) madeFor.set(world.owner, make(world));
    return madeFor.get(world.owner);
  };
}
