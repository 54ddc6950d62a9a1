import { spawn } from 'node:child_process';

/** The program that opens an address, with its arguments. Undefined if `BROWSER` is `none`, or there is no display. */
export function browserCommand(url: string, env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string[] | undefined {
  const { BROWSER: chosen, DISPLAY, WAYLAND_DISPLAY, SSH_CONNECTION, WSL_DISTRO_NAME } = env;
  if (chosen?.toLowerCase() === 'none') return undefined;
  if (chosen) return platform === 'darwin' && !chosen.includes('/') ? ['open', '-a', chosen, url] : [chosen, url];
  if (platform === 'darwin') return SSH_CONNECTION ? undefined : ['open', url];
  if (platform === 'win32' || WSL_DISTRO_NAME)
    return SSH_CONNECTION ? undefined : ['rundll32.exe', 'url.dll,FileProtocolHandler', url];
  return DISPLAY || WAYLAND_DISPLAY ? ['xdg-open', url] : undefined;
}

/** The browser is left to itself, and outlives this process. */
export function openBrowser(url: string, onFailure: () => void): void {
  const [program, ...args] = browserCommand(url, process.env, process.platform) ?? [];
  if (program) spawn(program, args, { detached: true, stdio: 'ignore' }).on('error', onFailure).unref();
}
