export const ADDRESS = {
  firstName: "Sample",
  lastName: "Buyer",
  address: "1 Sample Street",
  city: "Lekki",
  state: "Lagos",
  postalCode: "106104",
  country: "Nigeria",
  phone: "+2348021234567",
};

export const PASSWORD = "a long sample password";
