import { TextField } from "../../ui/fields";

/** A field for a password. A password manager offers to make up one that `isNew`. */
export const PasswordField = (props: {
  label: string;
  value: string;
  isNew?: boolean;
  onChange(text: string): void;
}) => (
  <TextField
    {...props}
    type="password"
    longest={200}
    autocomplete={props.isNew ? "new-password" : "current-password"}
  />
);
