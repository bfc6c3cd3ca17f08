// Safari reads the file only after its own download prompt has been answered.
const KEPT_FOR_MS = 60_000;

/** Hands a fetched file to the user. A plain link would fail once the session is due for renewal. */
export function saveFile(name: string, file: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(file);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_FOR_MS);
}
