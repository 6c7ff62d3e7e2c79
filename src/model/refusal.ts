/** Work that was declined, with a reason written for the user. Nothing has changed. */
export class Refusal extends Error {
  override name = 'Refusal';
}
