// Hands files to the visitor.
import { make } from "./dom.js";

/**
 * @param {string} name
 * @param {BlobPart} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content]));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Each number as two bytes, the low one first. @param {number[]} numbers */
const shorts = (...numbers) => Uint8Array.from(numbers.flatMap((number) => [number & 0xff, number >> 8]));
/** @param {number} number */
const long = (number) => shorts(number & 0xffff, number >>> 16);

/**
 * A zip file. The browser's gzip does the packing, and ends with the checksum and the size that a zip needs too.
 * @param {Map<string, Uint8Array<ArrayBuffer>>} files by their names in it
 */
export async function zip(files) {
  const [version, namesAreUtf8, deflated, midnight, firstDay] = [20, 0x800, 8, 0, 0x21];
  const entries = [];
  const directory = [];
  for (const [path, bytes] of files) {
    const gzip = await new Response(new Blob([bytes]).stream().pipeThrough(new CompressionStream("gzip"))).blob();
    const [packed, checksum, size] = [gzip.slice(10, -8), gzip.slice(-8, -4), gzip.slice(-4)];
    const name = new Blob([path]);
    const format = shorts(version, namesAreUtf8, deflated, midnight, firstDay);
    const header = new Blob([format, checksum, long(packed.size), size, shorts(name.size, 0)]);
    directory.push("PK\x01\x02", shorts(version), header, shorts(0, 0, 0, 0, 0), long(new Blob(entries).size), name);
    entries.push("PK\x03\x04", header, name, packed);
  }
  const [body, list] = [new Blob(entries), new Blob(directory)];
  const end = ["PK\x05\x06", shorts(0, 0, files.size, files.size), long(list.size), long(body.size), shorts(0)];
  return new Blob([body, list, ...end]);
}
