/** A seeded source of chance, so that every render draws the same trees and plays the same tune. */
export class Random {
  private state: number;

  constructor(seed: number) {
    this.state = Math.imul(seed, 2654435761);
  }

  between(low: number, high: number): number {
    this.state = (Math.imul(this.state, 1664525) + 1013904223) >>> 0;
    return low + (this.state / 2 ** 32) * (high - low);
  }

  around(reach: number): number {
    return this.between(-reach, reach);
  }

  chance(probability: number): boolean {
    return this.between(0, 1) < probability;
  }

  pick<Choice>(choices: readonly Choice[]): Choice {
    return choices[Math.floor(this.between(0, choices.length))] as Choice;
  }
}
