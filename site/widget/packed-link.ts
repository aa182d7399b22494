// Text that travels after the # of an address, and so never reaches a server.
import { fromBase64url, toBase64url } from '@exodus/bytes/base64.js';
import { fail } from '../../src/diagnostics/rule-error.ts';

/** In characters. Some chat programs take no longer message. */
export const longLink = 2000;

export async function packed(text: string): Promise<string> {
  const stream = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  return toBase64url(new Uint8Array(await new Response(stream).arrayBuffer()));
}

/** A link may come from a stranger, so unpacking stops as soon as it has given `most` bytes. */
export async function unpacked(link: string, most: number): Promise<string> {
  let size = 0;
  const bounded = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      if ((size += chunk.length) > most) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const bytes = new Blob([new Uint8Array(fromBase64url(link))]).stream();
    return await new Response(bytes.pipeThrough(new DecompressionStream('deflate')).pipeThrough(bounded)).text();
  } catch {
    if (size > most) fail('limit', `This link holds more than the limit of ${most / 1e6} MB.`);
    return fail('bad-input', 'This link is damaged.', {
      hint: 'It may have been cut short on the way. Ask for a file instead.',
    });
  }
}
