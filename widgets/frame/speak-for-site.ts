interface Standing {
  host: string;
  /** The origin of the page around the frame, if the browser told it. */
  site: string;
  /** The server's word that this frame stands on a site which the owner allows. */
  pass?: string;
}

/**
 * A frame's calls do not name the site around it, and those of a sandboxed one have no origin at
 * all. So their addresses tell it, for the owner's reports and list of allowed sites.
 */
export function speakForSite({ host, site, pass }: Standing): void {
  const send = window.fetch;
  window.fetch = (resource, options) => {
    if (typeof resource !== 'string' || !resource.startsWith(`${host}/api/`))
      return send(resource, options);

    const address = new URL(resource);
    // A story is the same on every site, and a cache may share it among them.
    if (site && options?.method === 'POST') address.searchParams.set('site', site);
    if (pass && window.origin !== host) address.searchParams.set('pass', pass);
    return send(address, options);
  };
}
