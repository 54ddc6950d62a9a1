// Unpacks a layer whose size is known in advance, so one that expands further is stopped as soon as it does.
import { Gunzip, Unzlib } from 'fflate';
import { Decompress } from 'fzstd';

export const COMPRESSIONS = ['none', 'zlib', 'gzip', 'zstd'] as const;

export type Unpacked = Uint8Array | 'damaged' | 'too-long';

type Sink = (bytes: Uint8Array) => void;

/** Deflate expands by about 1,000 at most, so one slice of input gives a few megabytes between size checks. */
const SLICE = 4096;
const ZSTD_MAGIC = 0xfd2fb528;
/** The most that the reference decoder accepts by default. */
const ZSTD_WINDOW = 1 << 27;

class TooLong extends Error {}

function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let i = 0; i < bytes.length; i++) {
    low = (low + bytes[i]) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

const CRC_TABLE = /* @__PURE__ */ Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function crc32(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}

/** The decoder allocates whatever window a frame asks for, and copies it at every block, so both are checked first. */
function checkZstdFrame(packed: Uint8Array, view: DataView, size: number): void {
  const flags = packed[4];
  const isOneSegment = (flags >> 5) & 1;
  const sizeAt = 6 - isOneSegment + [0, 1, 2, 4][flags & 3];
  const sizeBytes = [isOneSegment, 2, 4, 8][flags >> 6];
  const declared = packed.subarray(sizeAt, sizeAt + sizeBytes).reduceRight((sum, byte) => sum * 256 + byte, 0);
  if (view.getUint32(0, true) !== ZSTD_MAGIC) throw new Error('no frame');
  if (declared > size || (!isOneSegment && packed[5] >> 3 > 31 - Math.clz32(ZSTD_WINDOW) - 10)) throw new TooLong();
  let at = sizeAt + sizeBytes;
  for (let blocks = 0, isLast = false; !isLast; blocks++) {
    if (blocks > size / 256 + 16) throw new TooLong();
    const header = view.getUint16(at, true) | (view.getUint8(at + 2) << 16);
    const isRun = (header & 6) === 2;
    at += 3 + (isRun ? 1 : header >> 3);
    isLast = (header & 1) === 1;
  }
  if (at + (flags & 4) !== packed.length) throw new Error('not one whole frame');
}

/** Gives the bytes, which may be fewer than `size`. */
export function unpack(packed: Uint8Array, compression: (typeof COMPRESSIONS)[number], size: number): Unpacked {
  if (compression === 'none') return packed;
  const view = new DataView(packed.buffer, packed.byteOffset, packed.length);
  const bytes = new Uint8Array(size);
  let length = 0;
  const sink: Sink = (part) => {
    if (length + part.length > size) throw new TooLong();
    bytes.set(part, length);
    length += part.length;
  };
  try {
    if (compression === 'zstd') {
      checkZstdFrame(packed, view, size);
      new Decompress(sink).push(packed, true);
      return bytes.subarray(0, length);
    }
    // Some exporters name one of these two and write the other.
    const isGzip = packed[0] === 0x1f;
    const stream = isGzip ? new Gunzip(sink) : new Unzlib(sink);
    for (let at = 0; at < packed.length; at += SLICE) {
      stream.push(packed.subarray(at, at + SLICE), at + SLICE >= packed.length);
    }
    // The library skips the checksums. Without them, damaged data would load as the wrong tiles.
    const whole = bytes.subarray(0, length);
    const stated = isGzip ? view.getUint32(packed.length - 8, true) : view.getUint32(packed.length - 4);
    return stated === (isGzip ? crc32(whole) : adler32(whole)) ? whole : 'damaged';
  } catch (error) {
    return error instanceof TooLong ? 'too-long' : 'damaged';
  }
}
