const formats = new Map<string, Intl.DateTimeFormat>();

/** Making a format takes far longer than using one, and `toLocaleDateString` makes one each time. */
export function dateFormat(options: Intl.DateTimeFormatOptions): Intl.DateTimeFormat {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.DateTimeFormat('en-GB', options);
  formats.set(key, format);
  return format;
}
