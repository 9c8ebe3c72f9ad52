/** For each value, the places in a list of the items that have it. */
export type Places = Map<string, number[]>;

export function placesBy<T>(items: T[], valuesOf: (item: T) => string[]): Places {
  const places: Places = new Map();
  items.forEach((item, place) => {
    for (const value of valuesOf(item)) (places.get(value) ?? places.set(value, []).get(value)!).push(place);
  });
  return places;
}
