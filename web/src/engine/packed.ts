// What the build puts in the page beside this script.

function packed(id: string): string {
  return document.getElementById(id)?.textContent ?? "";
}

function unpacked(id: string): ReadableStream {
  const binary = atob(packed(id));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index += 1) bytes[index] = binary.charCodeAt(index);
  return new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
}

async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await new Response(unpacked("packed-engine")).arrayBuffer());
}

export const compiled: Promise<WebAssembly.Module> = compile();
export const workerAddress: string = URL.createObjectURL(
  new Blob([packed("packed-worker")], { type: "text/javascript" }),
);

export function notices(): Promise<string> {
  return new Response(unpacked("packed-notices")).text();
}
