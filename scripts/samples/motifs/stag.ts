import type { Brush, Placement } from '../canvas/brush.ts';

const BODY = `M-46-72Q-20-78 4-74Q20-80 27-102L24-112L14-119L29-116Q36-120 43-114L59-108L58-102
  L45-99Q46-72 34-54L30-30L31 0H26L24-30L21-46L17-28L15 0H10L11-30L10-47Q-10-44-26-50L-33-30L-27 0
  H-32L-40-30L-38-44L-49-28L-49 0H-54L-55-31Q-48-44-53-60L-58-58Q-56-70-46-72`;
const ANTLERS = `M33-117Q14-130 10-160M24-125L27-142M15-139L2-146M12-149L20-161M37-117Q50-134 44-163
  M42-125L55-129M46-139L57-149M46-148L36-157`;

export function stag(brush: Brush, place: Placement, ink: string): void {
  brush.at(place, () => {
    brush.fill(BODY, ink);
    brush.stroke(ANTLERS, ink, 2.8);
  });
}
