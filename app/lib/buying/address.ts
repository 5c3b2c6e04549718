export interface Address {
  firstName: string;
  lastName: string;
  address: string;
  /** What a rider can find the place by. */
  landmark?: string;
  city: string;
  state?: string;
  postalCode?: string;
  country: string;
  /** In international form: +2348021234567. Like the names, it can be empty when staff typed it. */
  phone: string;
}

export function fullName({ firstName, lastName }: Address): string {
  return `${firstName} ${lastName}`.trim();
}

export function addressLines(address: Address): string[] {
  const town = [address.city, address.state, address.postalCode].filter(Boolean).join(", ");
  const landmark = address.landmark ? [`Landmark: ${address.landmark}`] : [];
  return [
    fullName(address),
    address.address,
    ...landmark,
    town,
    address.country,
    address.phone,
  ].filter(Boolean);
}

export function isSameAddress(one: Address, other: Address | null): boolean {
  return other !== null && String(addressLines(one)) === String(addressLines(other));
}
