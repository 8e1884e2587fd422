const ISO_TIME = /\b\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:?\d\d)?/g;
const HTTP_TIME = /\b[A-Z][a-z]{2}, \d\d [A-Z][a-z]{2} \d{4} \d\d:\d\d:\d\d (?:GMT|UTC|[+-]\d{4})/g;
const SLACK_MS = 60_000;

/** A server can have set only a time since we started. Any other is data, and is compared as it is. */
function isRecent(milliseconds: number): boolean {
  return milliseconds >= performance.timeOrigin - SLACK_MS && milliseconds <= Date.now() + SLACK_MS;
}

/** Puts its format in place of each time that the server set. A fraction is left out: servers drop its final zeros. */
export function withoutTimes(text: string): string {
  return text
    .replace(ISO_TIME, (time) => {
      // Servers run in UTC.
      const zoned = /(Z|[+-]\d\d:?\d\d)$/.test(time) ? time : `${time}Z`;
      return isRecent(Date.parse(zoned.replace(' ', 'T')))
        ? `«now ${time.replace(/\.\d+/, '').replace(/\d/g, '0')}»`
        : time;
    })
    .replace(HTTP_TIME, (time) => (isRecent(Date.parse(time)) ? `«now, as an HTTP date in ${time.slice(26)}»` : time));
}

export function withoutUnixTime(number: number): number | string {
  if (isRecent(number * 1000)) return '«now, in seconds»';
  return isRecent(number) ? '«now, in milliseconds»' : number;
}
