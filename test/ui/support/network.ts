const NETWORK_PROTOCOL = /^(http|ws)s?:$/;
/** A webview's own files have such addresses, but VS Code's service worker answers them from the disk. */
const WEBVIEW_RESOURCE = /\.vscode-resource\.vscode-cdn\.net$/;

export function leavesLoopback(address: string): boolean {
  const { protocol, hostname } = new URL(address);
  return NETWORK_PROTOCOL.test(protocol) && hostname !== '127.0.0.1' && !WEBVIEW_RESOURCE.test(hostname);
}
