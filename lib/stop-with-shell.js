// JavaScript, because `npm start` runs it before anything is installed.

/**
 * npm runs a command in a shell and signals only that shell, and some shells die without passing the signal on.
 * This turns the shell's end into a SIGTERM.
 */
export function stopWithShell() {
  const shell = process.ppid;
  const watch = setInterval(() => {
    if (process.ppid === shell) return;
    clearInterval(watch);
    process.kill(process.pid, 'SIGTERM');
  }, 100).unref();
}
