const PROVIDER_FAULT =
  /(?<![a-z\d.])(408|429|5\d\d)(?![a-z\d])|time(d.?)?out|deadline|rate.?limit|throttl|too.?many.?requests|exhausted|overload|unavailable|server.?error|provider.?error|bad.?gateway|connection|econn/i;

/** Whether an error's class or message says that the other side was down, slow or busy, so that another try may help. */
export function isProviderFault(error: string): boolean {
  return PROVIDER_FAULT.test(error);
}
