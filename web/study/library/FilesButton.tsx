interface Props {
  label: string;
  primary?: boolean;
  /** It picks a whole folder, in place of one or more files. */
  picksFolder?: boolean;
  onFiles(files: File[]): void;
}

export function FilesButton({ label, primary, picksFolder, onFiles }: Props) {
  return (
    <label class={`button file ${primary ? "primary" : ""}`}>
      {label}
      <input
        type="file"
        multiple
        {...(picksFolder && { webkitdirectory: true })}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          if (files.length > 0 || picksFolder) onFiles(files);
          currentTarget.value = ""; // so that the same files can be chosen again
        }}
      />
    </label>
  );
}
