import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

// Stands in for the package's own loader, which imports WebAssembly as a module. Node 20 cannot.

const DETECTOR = 'chardetng-wasm/dist/chardetng_wasm_bg.wasm';

/** Its functions take and give addresses in its memory. */
interface Detector {
  memory: WebAssembly.Memory;
  __wbindgen_malloc(length: number): number;
  encodingdetector_new(): number;
  encodingdetector_feed(self: number, bytes: number, length: number, isLast: number): void;
  encodingdetector_guess(
    result: number,
    self: number,
    country: number,
    countryLength: number,
    mayBeUtf8: number,
  ): void;
}

interface Hints {
  /** Otherwise a letter may be cut in two at the end. */
  isWhole: boolean;
  /** A top-level domain, whose sites' encoding is favoured. */
  country: string;
}

let compiled: Promise<WebAssembly.Module> | undefined;

/** The name of the encoding that Firefox would take these bytes to be in. */
export async function detect(sample: Uint8Array, { isWhole, country }: Hints): Promise<string> {
  const detector = await newDetector();
  function put(bytes: Uint8Array): [address: number, length: number] {
    const address = detector.__wbindgen_malloc(bytes.length);
    Buffer.from(detector.memory.buffer).set(bytes, address);
    return [address, bytes.length];
  }

  const self = detector.encodingdetector_new();
  const [result] = put(new Uint8Array(8));
  detector.encodingdetector_feed(self, ...put(sample), Number(isWhole));
  detector.encodingdetector_guess(result, self, ...put(Buffer.from(country)), 1);

  const memory = Buffer.from(detector.memory.buffer);
  const name = memory.readUInt32LE(result);
  return memory.toString('ascii', name, name + memory.readUInt32LE(result + 4));
}

/** One for each file, so that nothing in its memory needs freeing. */
async function newDetector(): Promise<Detector> {
  compiled ??= readFile(createRequire(import.meta.url).resolve(DETECTOR)).then(WebAssembly.compile);
  const { exports } = await WebAssembly.instantiate(await compiled, {
    './chardetng_wasm_bg.js': {
      __wbindgen_throw() {
        throw new Error('The encoding detector failed.');
      },
    },
  });
  return exports as unknown as Detector;
}
