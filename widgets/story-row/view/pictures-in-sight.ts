/** Gives the picture in each observed story its `data-src` as it scrolls near. A browser's own lazy loading reaches screens further. */
export function loadPicturesInSight(list: HTMLElement): IntersectionObserver {
  return new IntersectionObserver(
    (entries) => {
      for (const { target, isIntersecting } of entries) {
        const picture = target.querySelector('img') as HTMLImageElement;
        if (isIntersecting) picture.src ||= picture.dataset.src as string;
      }
    },
    { root: list, rootMargin: '0px 120px' },
  );
}
