// Preloaded into a server under test, so that the benchmark can ask what it has used, and never leaves it running.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const busyMs = performance.eventLoopUtilization().active;
  process.send({ cpuMs: (user + system) / 1000, busyMs, memoryMb: process.memoryUsage.rss() / 1e6 });
});
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
process.channel?.unref();
