/** Where an invitation's mail leads. It holds no secret: only the invited address can accept. */
export function invitationPath(brandId: string): string {
  return `/brands/join/${brandId}`;
}
