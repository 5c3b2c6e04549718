export interface Address {
  firstName: string;
  lastName: string;
  address: string;
  city: string;
  state?: string;
  postalCode?: string;
  country: string;
  /** In international form: +2348021234567. */
  phone: string;
}

export function fullName({ firstName, lastName }: Address): string {
  return `${firstName} ${lastName}`;
}

export function addressLines(address: Address): string[] {
  const town = [address.city, address.state, address.postalCode].filter(Boolean).join(", ");
  return [fullName(address), address.address, town, address.country, address.phone];
}
